import { startDiceLesson } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { boxShortcuts, DiceBox } from "../dice/DiceBox.tsx";
import { useDice } from "../dice/use-dice.ts";
import { useSession } from "../shell/session.ts";
import { GameLayout } from "../ui/GameLayout.tsx";
import { Shortcuts } from "../ui/shortcuts.tsx";

export function DiceLesson(): ReactNode {
  const { run } = useSession();
  const [match] = useState(() => startDiceLesson(run));
  const {
    scene: { lesson, ending, box, can },
    dispatch,
  } = useDice(match, true);
  return (
    <GameLayout
      className="dice-game"
      title="Two dice"
      subtitle="Elimination"
      stage={<DiceBox box={box} dispatch={can.play ? dispatch : undefined} />}
    >
      <div className={ending ? "card verdict good" : "card coach"}>
        <p role="status">{lesson}</p>
      </div>
      {ending && (
        <a className="button primary" href="#/elimination?rules=elimination">
          Play Elimination
        </a>
      )}
      <div className="buttons centred">
        <a className="button quiet" href="#/learn">
          All chapters
        </a>
        <Shortcuts shortcuts={boxShortcuts(box, dispatch)} />
      </div>
    </GameLayout>
  );
}
