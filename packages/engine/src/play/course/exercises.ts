// What there is to do on each kind of board of the course.

import type { Words } from "../../core/words.ts";
import { fly } from "../../fireball/flight.ts";
import type { Cannon } from "../../fireball/geometry.ts";
import type { CaptionedPicture, Picture } from "../../fireball/pictures/picture.ts";
import type { Mark, RiddlePuzzle } from "../../fireball/state.ts";
import { faceOf } from "../../fireball/view.ts";
import { courseLessonsWords } from "../../words/course-lessons.ts";
import { boardScene, sceneOfPicture, truePaths } from "../games/fireball/board-scene.ts";
import type { FireballAction, FireballController } from "../games/fireball/controller.ts";
import type { PlayScene } from "../games/fireball/play-scene.ts";
import { bareScene } from "../games/fireball/play-scene.ts";
import { labelsOfCannon } from "../games/fireball/tools.ts";
import { choiceOf, judgeChoice, pictureOfChoice, rightCannons } from "./choice.ts";
import { endingOf } from "./ending.ts";
import { examplePages } from "./examples.ts";
import type { Lesson } from "./lessons.ts";
import { judgeSweep, pictureOfSeen, widestCannons } from "./sweep.ts";

export interface Exercise {
  isDone(): boolean;
  /** What to do, or what has just been learned. */
  text(): string;
  scene(): PlayScene;
  /** Null where the player marks cells, and the game takes every action. */
  readonly cannons: CannonExercise | null;
  /** Only for an example. */
  readonly pages?: Pages;
}

export interface Pages {
  readonly count: number;
  /** From 0. */
  at(): number;
  current(): CaptionedPicture;
  turn(by: 1 | -1): void;
}

/** For a board on which only a cannon can be chosen. */
export interface CannonExercise {
  choose(cannon: Cannon): void;
  hint(): void;
  /** The cannon that finishes it, where one does. */
  readonly aim: Cannon | undefined;
}

/** Said in the first lesson that shows each kind of marker. */
const MARKERS_EXPLAINED: Readonly<Record<string, Words>> = {
  "straight-through": courseLessonsWords.exitMarkers,
  "head-on": courseLessonsWords.bounceMarker,
};

const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(" ");

function marking(task: Words, game: FireballController): Exercise {
  return {
    isDone: () => game.match.store.view.ending === "solved",
    text() {
      const { ending, wrongTry } = game.getSnapshot().scene;
      return ending?.verdict ?? wrongTry ?? task();
    },
    scene: () => game.getSnapshot().scene,
    cannons: null,
  };
}

/** Here a cannon is picked as the ball's way out, and not fired. */
function pickLabels(cannon: Cannon, aim: Cannon): Record<Mark, string> {
  const post =
    cannon === aim ? courseLessonsWords.pickBack({ cannon }) : courseLessonsWords.pickExit({ cannon });
  return { ...labelsOfCannon(cannon), post };
}

function watching(
  { id, text: task, bounce }: Extract<Lesson, { kind: "watch" }>,
  game: FireballController,
  play: (action: FireballAction) => void,
): Exercise {
  const { store } = game.match;
  const { field, cannon: aim } = bounce;
  const ending = endingOf(fly(field, aim));
  const exit = ending.exitCannon;
  let wrongPick: Cannon | null = null;
  let isHinted = false;
  const isDone = (): boolean => store.view.shots.length > 0;
  return {
    isDone,
    text() {
      if (isDone())
        return sentences(
          courseLessonsWords.rightGuess(ending),
          bounce.explanation,
          MARKERS_EXPLAINED[id]?.(),
        );
      const asked =
        wrongPick === null
          ? task()
          : courseLessonsWords.wrongGuess({ isBack: wrongPick === aim, exitCannon: wrongPick });
      return sentences(asked, isHinted && courseLessonsWords.guessHint(ending));
    },
    scene() {
      const { view } = store;
      const board = boardScene({
        board: view,
        shots: view.shots,
        faceOf: (cell) => faceOf(view, cell),
        paths: truePaths(field, view.shots),
        highlight: { cannons: isDone() ? [] : [aim] },
        labelsOf: (cannon) => pickLabels(cannon, aim),
      });
      return bareScene(view, board, {
        fire: !isDone(),
        apply: isHinted && !isDone(),
      });
    },
    cannons: {
      aim: exit,
      choose(cannon) {
        if (isDone()) return;
        if (cannon === exit) return play({ kind: "fire", cannon: aim });
        isHinted ||= wrongPick !== null;
        wrongPick = cannon;
      },
      hint() {
        isHinted = true;
      },
    },
  };
}

function looking(pages: readonly CaptionedPicture[], game: FireballController): Exercise {
  const { view } = game.match.store;
  let at = 0;
  const current = (): CaptionedPicture => pages[at] as CaptionedPicture;
  return {
    isDone: () => at === pages.length - 1,
    text: () => current().text,
    scene: () => bareScene(view, sceneOfPicture(view, current().picture), { fire: false, apply: false }),
    cannons: { aim: undefined, choose() {}, hint() {} },
    pages: {
      count: pages.length,
      at: () => at,
      current,
      turn(by) {
        at = Math.max(0, Math.min(pages.length - 1, at + by));
      },
    },
  };
}

/** What a board about choosing a shot shows first, and how it judges a cannon. */
interface Question {
  readonly picture: Picture;
  readonly aim: Cannon;
  readonly hint: Words;
  judge(cannon: Cannon): { readonly isRight: boolean; readonly picture: Picture };
}

function lastShot(riddle: RiddlePuzzle): Question {
  const choice = choiceOf(riddle);
  const [aim] = rightCannons(riddle) as [Cannon];
  return {
    picture: pictureOfChoice(choice),
    aim,
    hint: () => courseLessonsWords.lastShotHint({ cannon: aim }),
    judge: (cannon) => judgeChoice(riddle, choice, cannon),
  };
}

function earlyShot(riddle: RiddlePuzzle): Question {
  const [aim] = widestCannons(riddle) as [Cannon];
  return {
    picture: pictureOfSeen(riddle),
    aim,
    hint: () => courseLessonsWords.earlyShotHint({ cannon: aim }),
    judge: (cannon) => judgeSweep(riddle, cannon),
  };
}

function choosing(task: Words, question: Question, game: FireballController): Exercise {
  const { view } = game.match.store;
  const { aim } = question;
  let latest = { isRight: false, picture: question.picture };
  let isHinted = false;
  return {
    isDone: () => latest.isRight,
    text() {
      const { caption } = latest.picture;
      if (latest.isRight) return sentences(courseLessonsWords.solved(), caption);
      return sentences(caption, latest.picture === question.picture && task(), isHinted && question.hint());
    },
    scene() {
      const { isRight, picture } = latest;
      const cannons = isHinted && !isRight ? [aim] : picture.cannons;
      return bareScene(view, sceneOfPicture(view, { ...picture, cannons }), { fire: true, apply: isHinted });
    },
    cannons: {
      aim,
      choose(cannon) {
        if (!latest.isRight) latest = question.judge(cannon);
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
      return watching(lesson, game, play);
    case "example":
      return looking(examplePages(lesson), game);
    case "choose":
      return choosing(
        lesson.text,
        (lesson.topic === "early-shot" ? earlyShot : lastShot)(lesson.riddle),
        game,
      );
  }
}
