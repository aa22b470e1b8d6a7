import { startDiceLesson } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { boxShortcuts, DiceBox } from "../dice/DiceBox.tsx";
import { useDice } from "../dice/use-dice.ts";
import { useSession } from "../shell/session.ts";
import { GameLayout } from "../ui/GameLayout.tsx";
import { learnPageWords } from "../words/learn-page.ts";

export function DiceLesson(): ReactNode {
  const { run } = useSession();
  const [match] = useState(() => startDiceLesson(run));
  const {
    scene: { lesson, ending, box, can },
    notice,
    dispatch,
  } = useDice(match, true);
  return (
    <GameLayout
      className="dice-game"
      title={learnPageWords.diceTitle()}
      subtitle={learnPageWords.elimination()}
      stage={<DiceBox box={box} dispatch={can.play ? dispatch : undefined} />}
      status={
        <p role="status" className="dice-status">
          {notice && <span className="bad">{notice.text} </span>}
          {lesson}
        </p>
      }
      actions={
        ending && (
          <a className="button primary" href="#/elimination?rules=elimination">
            {learnPageWords.playElimination()}
          </a>
        )
      }
      more={[{ label: learnPageWords.chapters(), href: "#/learn" }]}
      shortcuts={boxShortcuts(box, dispatch)}
    />
  );
}
