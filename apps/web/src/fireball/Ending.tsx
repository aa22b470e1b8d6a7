import type { FireballEndingScene, FireballMatch } from "@tinderbox/engine/play";
import { statisticsOf } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Outcome } from "../ui/Outcome.tsx";

function Streak(): ReactNode {
  const { run } = useSession();
  const [{ current, best }] = useState(() => statisticsOf(run.saves.collect().games, run.today).daily);
  return (
    <p className="small">
      <a href="#/stats">Daily streak {current}</a>, best {best}. There is a new puzzle tomorrow.
    </p>
  );
}

interface Props {
  readonly match: FireballMatch;
  readonly ending: FireballEndingScene;
  onShare(): void;
  onNext(): void;
}

export function Ending({
  match,
  ending: { verdict, isWin, telltale, par },
  onShare,
  onNext,
}: Props): ReactNode {
  const session = useSession();
  return (
    <>
      <Outcome className={`card verdict ${isWin ? "good won" : "bad"}`}>{verdict}</Outcome>
      {telltale && <p className="small">{telltale}</p>}
      <div className="buttons even">
        <Button onClick={() => session.openReview()}>Review</Button>
        <Button onClick={onShare}>Share</Button>
      </div>
      <Button look="primary" onClick={onNext}>
        {match.daily === null ? "Play again" : "Play another"}
      </Button>
      {match.daily === session.run.today && <Streak />}
      <p className="muted small note">{par !== null && `${par} Any cannon now shows its path.`}</p>
    </>
  );
}
