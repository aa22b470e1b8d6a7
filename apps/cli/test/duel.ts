// The recorded duel, as each mode's input.

import { RECORDED_DUEL } from "@tinderbox/engine/testing";

const { hidden, turns } = RECORDED_DUEL;

function linesFor(turn) {
  return turn.cannon ? [`fire ${turn.cannon}`] : ["clear all", `mark ${turn.answer.join(" ")}`, "check"];
}

export const HIDING_LINES = hidden.map((cells) => `hide ${cells.join(" ")}`);
export const TURN_LINES = turns.map((turn) => linesFor(turn).join("\n"));

/** Each starts by leaving a cover. */
export const HIDING_KEYS = HIDING_LINES.map((line) => `n:${line}\r`);

/** Each starts by taking the device over. */
export const TURN_KEYS = turns.map(
  (turn) =>
    `n${linesFor(turn)
      .map((line) => `:${line}\r`)
      .join("")}`,
);
