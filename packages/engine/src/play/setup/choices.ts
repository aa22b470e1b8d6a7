// The ready-made games that every menu offers.

import { capitalised } from "../../core/phrases.ts";
import { LEVEL_NAMES, LEVELS } from "../../fireball/levels.ts";
import { TUTORIAL_OPTIONS } from "../../fireball/options.ts";
import { describePostCount } from "../../fireball/post-count.ts";
import { describeGrade, GRADE_NAMES } from "../../fireball/riddles/grades.ts";
import type { GameRequest } from "../open.ts";

export type SetupRequest = Extract<GameRequest, { game: "fireball" | "riddle" }>;

export interface SetupChoice {
  readonly id: string;
  readonly title: string;
  readonly detail: string;
  readonly request: SetupRequest;
}

export const PUZZLE_CHOICES: readonly SetupChoice[] = [
  ...LEVEL_NAMES.map((level): SetupChoice => {
    const { size, postCount, shotLimit } = LEVELS[level];
    return {
      id: level,
      title: capitalised(level),
      detail: `${size} × ${size}, ${describePostCount(postCount)}, ${shotLimit} shots`,
      request: { game: "fireball", level },
    };
  }),
  {
    id: "tutorial",
    title: "Tutorial",
    detail: "The posts are showing",
    request: { game: "fireball", ...TUTORIAL_OPTIONS },
  },
  {
    id: "black-box",
    title: "Black Box",
    detail: "Shots cost points",
    request: { game: "fireball", rules: "black-box" },
  },
];

export const RIDDLE_CHOICES: readonly SetupChoice[] = GRADE_NAMES.map((grade) => ({
  id: grade,
  title: capitalised(grade),
  detail: describeGrade(grade),
  request: { game: "riddle", grade },
}));
