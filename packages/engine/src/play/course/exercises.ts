// What there is to do on each kind of board of the course.

import type { Bounce } from "../../fireball/bounces.ts";
import type { Cannon } from "../../fireball/geometry.ts";
import type { Picture } from "../../fireball/pictures/picture.ts";
import { knownShot } from "../../fireball/shots.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { faceOf } from "../../fireball/view.ts";
import { boardScene, truePaths } from "../games/fireball/board-scene.ts";
import type { FireballAction, FireballController } from "../games/fireball/controller.ts";
import { sceneOfPicture } from "../games/fireball/picture-scene.ts";
import type { PlayScene } from "../games/fireball/play-scene.ts";
import { bareScene } from "../games/fireball/play-scene.ts";
import { choiceOf, judgeChoice, pictureOfChoice, rightCannons } from "./choice.ts";
import { EXAMPLES } from "./examples.ts";
import type { Lesson } from "./lessons.ts";

export interface Exercise {
  isDone(): boolean;
  /** What to do, or what has just been learned. */
  text(): string;
  scene(): PlayScene;
  /** Null where the player marks cells, and the game takes every action. */
  readonly cannons: CannonExercise | null;
}

/** For a board on which only a cannon can be chosen. */
export interface CannonExercise {
  choose(cannon: Cannon): void;
  hint(): void;
  /** The cannon that finishes it, where one does. */
  readonly aim: Cannon | undefined;
}

/** Said in the first lesson that shows each kind of marker. */
const MARKERS_EXPLAINED: Readonly<Record<string, string>> = {
  "straight-through": " The same number marks where it went in and where it came out.",
  "head-on": " Its cannon is marked to show that it came back.",
};

function marking(task: string, game: FireballController): Exercise {
  return {
    isDone: () => game.match.store.view.ending === "solved",
    text() {
      const { ending, wrongTry } = game.getSnapshot().scene;
      return ending?.verdict ?? wrongTry ?? task;
    },
    scene: () => game.getSnapshot().scene,
    cannons: null,
  };
}

function watching(
  task: string,
  { id, field, cannon: aim, explanation }: Bounce,
  game: FireballController,
  play: (action: FireballAction) => void,
): Exercise {
  const { store } = game.match;
  const isDone = (): boolean => knownShot(store.view.shots, aim) !== null;
  let isHinted = false;
  return {
    isDone,
    text: () => (isDone() ? `${explanation}${MARKERS_EXPLAINED[id] ?? ""}` : task),
    scene() {
      const { view } = store;
      const board = boardScene({
        size: view.size,
        shots: view.shots,
        faceOf: (cell) => faceOf(view, cell),
        paths: truePaths(field, view.shots),
        highlight: { cannons: isDone() ? [] : [aim] },
      });
      return bareScene(view, board, { fire: true, apply: isHinted });
    },
    cannons: {
      aim,
      choose: (cannon) => play({ kind: "fire", cannon }),
      hint() {
        isHinted = true;
      },
    },
  };
}

function looking(idea: string, picture: Picture, game: FireballController): Exercise {
  const { view } = game.match.store;
  return {
    isDone: () => true,
    text: () => `${idea}\n\n${picture.caption}`,
    scene: () => bareScene(view, sceneOfPicture(view, picture), { fire: false, apply: false }),
    cannons: { aim: undefined, choose() {}, hint() {} },
  };
}

function choosing(task: string, riddle: RiddlePuzzle, game: FireballController): Exercise {
  const { view } = game.match.store;
  const choice = choiceOf(riddle);
  const [aim] = rightCannons(riddle);
  let latest = { isRight: false, picture: pictureOfChoice(choice) };
  let isHinted = false;
  return {
    isDone: () => latest.isRight,
    text() {
      const { caption, paths } = latest.picture;
      if (latest.isRight) return `Solved! ${caption}`;
      const hint = isHinted ? ` Follow ${aim} with the post on each of them.` : "";
      return `${caption}${paths.length > 0 ? "" : ` ${task}`}${hint}`;
    },
    scene() {
      const { isRight, picture } = latest;
      const cannons = isHinted && !isRight && aim ? [aim] : picture.cannons;
      return bareScene(view, sceneOfPicture(view, { ...picture, cannons }), { fire: true, apply: isHinted });
    },
    cannons: {
      aim,
      choose(cannon) {
        if (!latest.isRight) latest = judgeChoice(riddle, choice, cannon);
      },
      hint() {
        isHinted = true;
      },
    },
  };
}

/** `play` makes a move in the lesson's game. */
export function exerciseOf(
  lesson: Lesson,
  game: FireballController,
  play: (action: FireballAction) => void,
): Exercise {
  switch (lesson.kind) {
    case "mark":
      return marking(lesson.text, game);
    case "watch":
      return watching(lesson.text, lesson.bounce, game, play);
    case "example":
      return looking(lesson.text, EXAMPLES[lesson.chapterId](lesson.riddle), game);
    case "choose":
      return choosing(lesson.text, lesson.riddle, game);
  }
}
