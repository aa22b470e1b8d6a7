import { type DuelMatch, reviewOfSide } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import FireballReview from "../review/FireballReview.tsx";
import { currentEntry } from "../shell/history-entry.ts";
import { useSession } from "../shell/session.ts";
import { useWatch } from "../ui/use-watch.ts";
import { Cover } from "./Cover.tsx";
import { DuelEnding } from "./DuelEnding.tsx";
import { Hiding } from "./Hiding.tsx";
import { Race } from "./Race.tsx";
import { useDuel } from "./use-duel.ts";
import "./duel.css";

function Phases({ match }: { match: DuelMatch }): ReactNode {
  const duel = useDuel(match);
  const language = useWatch(useSession().language);
  const { scene } = duel;
  switch (scene.phase) {
    case "cover":
      return <Cover {...duel} scene={scene} />;
    case "hiding":
      return <Hiding {...duel} scene={scene} />;
    case "racing":
      return <Race key={language} {...duel} scene={scene} />;
    case "over":
      return <DuelEnding key={language} {...duel} scene={scene} match={match} />;
  }
}

/** A link to a finished duel names no side to review, and so opens on both boards. */
export default function DuelScreen({ match }: { match: DuelMatch }): ReactNode {
  const session = useSession();
  const language = useWatch(session.language);
  const { reviewedSeat } = currentEntry();
  return reviewedSeat === undefined ? (
    <Phases match={match} />
  ) : (
    <FireballReview
      key={language}
      match={reviewOfSide(match, reviewedSeat)}
      onClose={() => session.closeReview()}
    />
  );
}
