import { startDiceLesson } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { boxShortcuts, DiceBox } from "../dice/DiceBox.tsx";
import { useDice } from "../dice/use-dice.ts";
import { useSession } from "../shell/session.ts";
import { GameLayout } from "../ui/GameLayout.tsx";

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
      title="Two dice"
      subtitle="Elimination"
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
            Play Elimination
          </a>
        )
      }
      more={[{ label: "All chapters", href: "#/learn" }]}
      shortcuts={boxShortcuts(box, dispatch)}
    />
  );
}
