import type { CoachScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { sitePlayWords } from "../words/site-play.ts";
import "./coach-card.css";

interface Props extends CoachScene {
  readonly title?: string;
  /** The text as it is drawn, where that takes more than letters. */
  readonly drawnText?: ReactNode;
  /** What a screen reader gets in place of words that point at a picture. */
  readonly plainText?: string;
  /** They keep to the foot of the status area, so that words which come late do not move them. */
  readonly buttons?: ReactNode;
  readonly children?: ReactNode;
}

/** What the coach says, in the status area of a screen of play. */
export function CoachCard({
  title,
  text,
  drawnText = text,
  plainText = text,
  isThinking,
  buttons,
  children,
}: Props): ReactNode {
  return (
    <section className="coach-card" aria-label={sitePlayWords.coach()} aria-busy={isThinking}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: words that scroll must be reachable by keyboard */}
      <div key={text} className="words" tabIndex={0}>
        {title && <h2>{title}</h2>}
        <p>
          <span aria-hidden={plainText !== text || undefined}>{drawnText}</span>
          {plainText !== text && <span className="unseen">{plainText}</span>}
        </p>
        {isThinking && <progress aria-label={sitePlayWords.thinking()} />}
        {children}
      </div>
      {buttons && <div className="coach-buttons">{buttons}</div>}
    </section>
  );
}
