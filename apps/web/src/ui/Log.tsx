import { type ReactNode, useEffect, useRef } from "react";

/** A record of moves that keeps its latest line in view. */
export function Log({ title, children }: { title: string; children: readonly ReactNode[] }): ReactNode {
  const { length } = children;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (length > 0) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [length]);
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
