import { type FireballMatch, type PaperRiddle, paperOfMatch } from "@tinderbox/engine/play";
import { type ReactNode, useMemo } from "react";
import { createPortal } from "react-dom";
import { PaperPage, PaperRules, RiddleFigure } from "./PaperPage.tsx";

/** Unseen on the screen. The browser prints it in place of everything else. */
export function PrintedRiddle({ riddle }: { riddle: PaperRiddle }): ReactNode {
  return createPortal(
    <div className="printed-riddle" hidden>
      <PaperPage title={riddle.title}>
        <PaperRules {...riddle} />
        <RiddleFigure riddle={riddle} />
      </PaperPage>
    </div>,
    document.body,
  );
}

export default function PrintedMatch({ match }: { match: FireballMatch }): ReactNode {
  const riddle = useMemo(() => paperOfMatch(match), [match]);
  return <PrintedRiddle riddle={riddle} />;
}
