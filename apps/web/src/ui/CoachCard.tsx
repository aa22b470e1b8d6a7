import type { CoachScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useEffect, useRef } from "react";
import "./coach-card.css";

interface Props extends CoachScene {
  readonly title?: string;
  /** What a screen reader gets in place of words that point at a picture. */
  readonly plainText?: string;
  /** They sit above the words, so that words which come late do not move them. */
  readonly buttons?: ReactNode;
  readonly children?: ReactNode;
}

export function CoachCard({
  title,
  text,
  plainText = text,
  isThinking,
  buttons,
  children,
}: Props): ReactNode {
  const card = useRef<HTMLElement>(null);
  // On a small screen the card lies over the foot of the page, and the board has to be above it.
  useEffect(() => {
    const element = card.current;
    const stage = document.querySelector(".stage");
    if (element === null || stage === null) return;
    const isOverPage = getComputedStyle(element).position === "fixed";
    (isOverPage ? stage : element).scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <section ref={card} className="card coach coach-card" aria-label="Coach" aria-busy={isThinking}>
      <header>{buttons}</header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: words that scroll must be reachable by keyboard */}
      <div className="words" tabIndex={0}>
        <p key={text} className="small">
          {title && <strong>{title}. </strong>}
          <span aria-hidden={plainText !== text || undefined}>{text}</span>
          {plainText !== text && <span className="unseen">{plainText}</span>}
        </p>
        {isThinking && <progress aria-label="Thinking" />}
        {children}
      </div>
    </section>
  );
}
