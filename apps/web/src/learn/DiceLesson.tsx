import { DICE, Dice } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { boxShortcuts, DiceBox } from "../dice/DiceBox.tsx";
import { useDice } from "../dice/use-dice.ts";
import { useSession } from "../shell/session.ts";
import { LessonFrame } from "./LessonFrame.tsx";
import type { Lesson } from "./lessons.ts";

/** A choice, then doubles, then no move, whatever the player chooses. */
const ROLLS = new Dice("lesson", [
  [4, 3],
  [5, 5],
  [5, 5],
]).peek(12);

const STEPS = [
  "You rolled 4 and 3. Take down either both values, 3 and 4, or their sum, 7.",
  "Doubles. There is only one 5, so only the sum is allowed.",
];

export function DiceLesson({ lesson }: { lesson: Lesson }): ReactNode {
  const { run } = useSession();
  const [match] = useState(() => run.matches.lesson(DICE, { rules: "elimination", rolls: ROLLS }));
  const {
    scene: { view, box, can },
    dispatch,
  } = useDice(match);

  const ending = `10 is down, so this roll has no move and the game ends. The standing tiles make your score: ${view.board.score}. Low is good, and about 45 is par.`;
  const table = <DiceBox box={box} dispatch={can.play ? dispatch : undefined} />;
  return (
    <LessonFrame
      lesson={lesson}
      stage={table}
      text={STEPS[view.turns.length] ?? ending}
      isDone={view.isOver}
      shortcuts={boxShortcuts(box, dispatch)}
    />
  );
}
