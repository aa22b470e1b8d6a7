// A duel between two people that all three test suites play.
import type { Shot } from "../fireball/flight.ts";
import type { Cell } from "../fireball/geometry.ts";

interface RecordedDuel {
  readonly options: { readonly players: string; readonly level: string; readonly seed: string };
  /** What each seat hides by hand. */
  readonly hidden: readonly [readonly Cell[], readonly Cell[]];
  /** Red's and Blue's in turn. An answer is the cells to have marked, and contradicts no shot. */
  readonly turns: readonly (Shot | { readonly answer: readonly Cell[]; readonly isRight: boolean })[];
  readonly headline: string;
  readonly line: string;
}

export const RECORDED_DUEL: RecordedDuel = {
  options: { players: "Red,Blue", level: "easy", seed: "ember" },
  hidden: [
    ["C3", "F4", "D7"],
    ["B2", "G3", "E6"],
  ],
  turns: [
    { cannon: "top-B", result: "back" },
    { cannon: "top-C", result: "back" },
    { cannon: "top-G", result: "back" },
    { answer: ["C3", "F4", "G7"], isRight: false },
    { cannon: "left-6", result: "back" },
    { answer: ["C3", "F4", "D7"], isRight: true },
  ],
  headline: "Winner: Blue",
  line: "Blue found Red's posts with 1 shot.",
};
