import { type PaperRiddle, paperRules, publicSite } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { thisSite } from "../share/this-site.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { PaperBoard } from "./PaperBoard.tsx";
import "./paper.css";

interface PageProps {
  readonly title: string;
  /** By default, how to get a hint. */
  readonly note?: string;
  readonly className?: string;
  readonly children: ReactNode;
}

function howToGetHint(): string {
  const site = publicSite(thisSite());
  return site === null ? sitePlayWords.paperHint() : sitePlayWords.paperHintAt({ site });
}

export function PaperPage({ title, note = howToGetHint(), className = "", children }: PageProps): ReactNode {
  return (
    <div className={`paper ${className}`}>
      <div className="paper-body">
        <div className="paper-head">
          <h2>{title}</h2>
          <p>{note}</p>
        </div>
        {children}
      </div>
    </div>
  );
}

export function PaperRules({ rules, twistRule }: Pick<PaperRiddle, "rules" | "twistRule">): ReactNode {
  const { text, examples } = paperRules(rules);
  return (
    <div className="paper-rules">
      <p>{text}</p>
      {twistRule && (
        <p>
          <strong>{twistRule}</strong>
        </p>
      )}
      {examples.map(({ caption, ...diagram }) => (
        <figure key={caption}>
          <PaperBoard {...diagram} hasNames={false} />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export function RiddleFigure({ riddle, number }: { riddle: PaperRiddle; number?: number }): ReactNode {
  return (
    <figure className="paper-riddle">
      <figcaption>
        {number && <b>{number}</b>} {riddle.goal}
      </figcaption>
      <PaperBoard {...riddle} />
      <p className="paper-code">{sitePlayWords.paperCode({ code: riddle.code })}</p>
    </figure>
  );
}
