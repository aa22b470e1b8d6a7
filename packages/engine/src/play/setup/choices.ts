// The ready-made games that every menu offers.

import type { Words } from "../../core/words.ts";
import { LEVEL_NAMES, LEVELS, type Level } from "../../fireball/levels.ts";
import { TUTORIAL_OPTIONS } from "../../fireball/options.ts";
import { isRange } from "../../fireball/post-count.ts";
import { boardSetupWords } from "../../words/board-setup.ts";
import { namesWords } from "../../words/names.ts";
import type { GameRequest } from "../open.ts";

export type SetupRequest = Extract<GameRequest, { game: "fireball" }>;

export interface SetupChoice {
  readonly id: string;
  readonly title: string;
  readonly detail: string;
  readonly request: SetupRequest;
}

function choiceOf(id: string, title: Words, detail: Words, request: SetupRequest): SetupChoice {
  return {
    id,
    request,
    get title(): string {
      return title();
    },
    get detail(): string {
      return detail();
    },
  };
}

function describeLevel(level: Level): string {
  const { size, postCount, shotLimit: shots } = LEVELS[level];
  return isRange(postCount)
    ? boardSetupWords.fogDetail({ size, ...postCount, shots })
    : boardSetupWords.levelDetail({ size, count: postCount, shots });
}

export const PUZZLE_CHOICES: readonly SetupChoice[] = [
  ...LEVEL_NAMES.map((level) =>
    choiceOf(
      level,
      () => namesWords.level({ level }),
      () => describeLevel(level),
      { game: "fireball", level },
    ),
  ),
  choiceOf("tutorial", namesWords.tutorial, boardSetupWords.tutorialDetail, {
    game: "fireball",
    ...TUTORIAL_OPTIONS,
  }),
  choiceOf("black-box", namesWords.blackBox, boardSetupWords.blackBoxDetail, {
    game: "fireball",
    rules: "black-box",
  }),
];
