import { type ReactNode, useEffect, useRef } from "react";

interface Props {
  readonly title: string;
  /** False for a list that was whole from the start, which is read from its top. */
  readonly grows?: boolean;
  readonly children: readonly ReactNode[];
}

/** A record of moves that keeps its latest line in view. */
export function Log({ title, grows = true, children }: Props): ReactNode {
  const { length } = children;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (grows && length > 0) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [grows, length]);
  if (length === 0) return null;

  return (
    <section className="card">
      <h2 className="label">{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ol ref={list} className="log" aria-label={title} tabIndex={0}>
        {children}
      </ol>
    </section>
  );
}
