// Lessons play by the real rules, in a store of their own that is never saved.
import {
  type Bounce,
  boardScene,
  type Cannon,
  type Cell,
  contradicted,
  describeShot,
  FIREBALL,
  type Field,
  faceOf,
  guessedPaths,
  isExit,
  knownShot,
  markedField,
  type Shot,
} from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { Board, type BoardProps } from "../board/Board.tsx";
import type { FireballControls } from "../fireball/use-fireball.ts";
import { useFireball } from "../fireball/use-fireball.ts";
import { useSession } from "../shell/session.ts";
import { LessonFrame } from "./LessonFrame.tsx";
import type { Lesson } from "./lessons.ts";

/** `aim` is highlighted until its result is known. */
function useLesson(
  field: Field,
  aim: Cannon,
  kind: "standard" | "tutorial",
): FireballControls & { board: BoardProps } {
  const { run } = useSession();
  const [match] = useState(() =>
    run.matches.lesson(FIREBALL, { ...field, shotLimit: null, isFair: false, kind }),
  );
  const game = useFireball(match);
  const { view, board } = game.scene;
  const paths =
    view.isOver || view.marks.post.length === 0 ? board.paths : guessedPaths(markedField(view), view.shots);
  const highlight = knownShot(view.shots, aim) ? null : { cannons: [aim] };
  const scene = boardScene({ ...view, faceOf: (cell) => faceOf(view, cell), paths, highlight });
  return {
    ...game,
    board: { scene, firing: game.firing, onCannon: (cannon) => game.dispatch({ kind: "fire", cannon }) },
  };
}

function explainMarker({ result }: Shot): string {
  return isExit(result)
    ? "A filled marker shows where it went in, and a ring where it came out."
    : "An arrow marks a ball that came back.";
}

export function BounceLesson({
  lesson,
  bounce,
  task,
}: {
  lesson: Lesson;
  bounce: Bounce;
  task: string;
}): ReactNode {
  const {
    scene: { view },
    board,
  } = useLesson(bounce.field, bounce.cannon, "tutorial");
  const shot = knownShot(view.shots, bounce.cannon);
  const isFirstOfItsKind = ["straight-through", "head-on"].includes(lesson.id);
  const text = shot === null ? task : `${bounce.explanation} ${isFirstOfItsKind ? explainMarker(shot) : ""}`;
  return <LessonFrame lesson={lesson} stage={<Board {...board} />} text={text} isDone={shot !== null} />;
}

const HIDDEN: Field = { rules: "fireball", size: 5, posts: ["C2"] };
const CLUE: Cannon = "left-3";

export function DeductionLesson({ lesson }: { lesson: Lesson }): ReactNode {
  const {
    scene: { view },
    board,
    dispatch,
  } = useLesson(HIDDEN, CLUE, "standard");
  const clue = knownShot(view.shots, CLUE);
  const guess = { ...HIDDEN, posts: view.marks.post };

  function mark(cell: Cell): void {
    dispatch({ kind: "mark", cells: view.marks.post, mark: null });
    dispatch({ kind: "mark", cells: [cell], mark: "post" });
    if (contradicted({ ...HIDDEN, posts: [cell] }, view.shots).length === 0)
      dispatch({ kind: "check", isSure: true });
  }

  function text(): string {
    if (view.isOver)
      return "Found it. A real puzzle hides three or more, and you answer once. More than one layout can fit your shots so far, so use spare shots to test your answer before you check it.";
    if (clue === null)
      return "Now one post is hidden, and so is the ball's path. Fire the highlighted cannon.";
    if (guess.posts.length > 0)
      return `With a post on ${guess.posts}, the ball would follow the dashed line. It turns away from a post, one cell before it. Try another cell.`;
    return `${describeShot(clue)}: the ball went in from the left and turned down. Choose the cell where the post must be.`;
  }

  const stage = <Board {...board} onCell={clue === null || view.isOver ? undefined : mark} />;
  return <LessonFrame lesson={lesson} stage={stage} text={text()} isDone={view.isOver} />;
}
