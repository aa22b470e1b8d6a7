import { expect, test } from "vitest";
import { fire, mark, remove } from "../../test/games.ts";
import { unwrap } from "../core/result.ts";
import { valuesAndSum } from "../dice/moves.ts";
import { describeFireballEnding } from "../play/games/fireball/ending-words.ts";
import { Run } from "../play/run.ts";
import { DICE_GAMES, FIREBALL_GAMES, TestWorld } from "./index.ts";
import { openMatch } from "./open-match.ts";

const run = new Run(new TestWorld());

test.each(DICE_GAMES)("$name ends as recorded", ({ options, moves, ending, standing, score }) => {
  const { store } = openMatch(run, { game: "elimination", ...options });
  for (const move of moves) {
    unwrap(store.play(move === "quit" ? { kind: "quit" } : remove(...valuesAndSum(store.view.roll)[move])));
  }
  expect(store.view).toMatchObject({ ending, board: { standing, score } });
});

test.each(FIREBALL_GAMES)("$name ends as recorded", ({ options, shots, answer, verdict }) => {
  const { store } = openMatch(run, { game: "fireball", ...options });
  const last = answer === null ? [{ kind: "give-up" }] : [mark(answer), { kind: "answer" }];
  for (const move of [...shots.map(({ cannon }) => fire(cannon)), ...last]) unwrap(store.play(move));
  expect(store.view.shots).toEqual(shots);
  expect(describeFireballEnding(store.view)).toBe(verdict);
});
