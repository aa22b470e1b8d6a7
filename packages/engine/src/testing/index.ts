// Games that all three test suites play, so that one game is shown to end the same way everywhere.
import type { DiceOptions } from "../dice/options.ts";
import type { Shot } from "../fireball/flight.ts";
import type { Cell } from "../fireball/geometry.ts";
import type { FireballOptions } from "../fireball/options.ts";

export interface RecordedDiceGame {
  readonly name: string;
  readonly options: DiceOptions;
  readonly moves: readonly ("values" | "sum" | "quit")[];
  readonly ending: "cleared" | "stuck" | "quit";
  readonly standing: readonly number[];
  readonly score: number;
}

export interface RecordedFireballGame {
  readonly name: string;
  readonly options: FireballOptions;
  readonly shots: readonly Shot[];
  /** The cells marked and checked; null to give up. No answer here contradicts its shots. */
  readonly answer: readonly Cell[] | null;
  readonly verdict: string;
  /** What a screen says in its place: the whole headline, and part of the line under it. */
  readonly headline: string;
  readonly line: string;
}

export const SCRIPTED_ROLLS = {
  stuckOn44: "4 3,2 5,6 5,4 5,4 5",
  clearing: "6 6,5 6,4 6,4 5,4 4,3 4,5 6,3 4,1 2",
} as const;

export const LAYOUTS = {
  onePost: ["F4"],
  fourPosts: ["C3", "H4", "F7", "B9"],
  withTwin: ["A1", "B2", "A3", "F6"],
  itsTwin: ["A2", "B2", "A3", "F6"],
} as const satisfies Record<string, readonly Cell[]>;

/** A board so crowded that this seed's tries find no fair layout. */
export const TOO_CROWDED = { size: "6", posts: "8", seed: "50" } as const;

export const DICE_GAMES: readonly RecordedDiceGame[] = [
  {
    name: "a game that runs out of moves",
    options: { rolls: SCRIPTED_ROLLS.stuckOn44 },
    moves: ["values", "values", "sum", "sum"],
    ending: "stuck",
    standing: [1, 6, 7, 8, 10, 12],
    score: 44,
  },
  {
    name: "a cleared board",
    options: { rolls: SCRIPTED_ROLLS.clearing },
    moves: ["sum", "sum", "sum", "sum", "sum", "sum", "values", "values", "values"],
    ending: "cleared",
    standing: [],
    score: 0,
  },
  {
    name: "quitting a seeded game",
    options: { seed: "ember" },
    moves: ["sum", "values", "quit"],
    ending: "quit",
    standing: [2, 4, 5, 6, 7, 8, 10, 11, 12],
    score: 65,
  },
];

export const FIREBALL_GAMES: readonly RecordedFireballGame[] = [
  {
    name: "a seeded classic puzzle",
    options: { seed: "ember" },
    shots: [
      { cannon: "top-B", result: "left-2" },
      { cannon: "right-5", result: "top-E" },
      { cannon: "top-H", result: "back" },
      { cannon: "right-8", result: "right-9" },
      { cannon: "bottom-F", result: "top-F" },
    ],
    answer: ["C3", "D6", "I7", "I10"],
    verdict: "Solved in 5 shots!",
    headline: "Solved in 5 shots!",
    line: "Gold",
  },
  {
    name: "a win with the twin of a typed layout",
    options: { layout: LAYOUTS.withTwin.join(" ") },
    shots: [{ cannon: "right-5", result: "top-G" }],
    answer: LAYOUTS.itsTwin,
    verdict:
      "Solved in 1 shot! The posts were on A1, B2, A3 and F6, but no shot tells that from your answer.",
    headline: "Solved in 1 shot!",
    line: "tells your answer from the hidden one",
  },
  {
    name: "a wrong answer",
    options: { layout: LAYOUTS.onePost.join(" ") },
    shots: [{ cannon: "top-F", result: "back" }],
    answer: ["F5"],
    verdict: "Not solved: you found 0 of 1. The post was on F4.",
    headline: "Not solved",
    line: "You found 0 of 1 post.",
  },
  {
    name: "giving up",
    options: { layout: LAYOUTS.fourPosts.join(" ") },
    shots: [{ cannon: "left-2", result: "top-B" }],
    answer: null,
    verdict: "Not solved: you gave up. The posts were on C3, H4, F7 and B9.",
    headline: "Not solved",
    line: "You gave up. The posts were on C3, H4, F7 and B9.",
  },
];

export { ACTION_SCRIPTS, type ActionScript, type ScriptStep, storedIn } from "./action-scripts.ts";
export { RECORDED_DUEL } from "./duel.ts";
export { openMatch } from "./open-match.ts";
export { prepareRequest, REQUEST_CASES, requestCasesIn } from "./requests.ts";
export { MemoryStore, TestWorld } from "./world.ts";
