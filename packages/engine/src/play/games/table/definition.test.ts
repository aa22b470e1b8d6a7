import { expect, test } from "vitest";
import { newRun, playAll, remove } from "../../../../test/games.ts";
import { scoresOf } from "../../../dice/table/scores.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { TABLE } from "./definition.ts";

/** One round in which every seat takes its first legal move. */
function played(run, players, seed) {
  const match = openMatch(run, { game: "table", players, seed: `${seed}`, rounds: "1", isNew: true });
  while (!match.store.view.isOver) {
    const [tiles] = match.store.view.box.removals;
    playAll(match, tiles ? remove(...tiles) : { kind: "throw", dice: 2 });
  }
  return match;
}

/** The first seed on which the first seat's score is below (-1), equal to (0) or above (1) the second's. */
function seedWhere(sign) {
  for (let seed = 1; ; seed++) {
    const [first, second] = scoresOf(played(newRun().run, ["Red", "novice"], seed).store.view);
    if (Math.sign(first.total - second.total) === sign) return seed;
  }
}

const [WIN, DRAW, LOSS] = [-1, 0, 1].map(seedWhere);

test.each([
  ["Won", ["Red", "novice"], WIN, "🎲🏆", { wins: 1, draws: 0 }],
  ["Drawn", ["Red", "novice"], DRAW, "🎲", { wins: 0, draws: 1 }],
  ["Lost", ["Red", "novice"], LOSS, "🎲", { wins: 0, draws: 0 }],
  ["Drawn", ["Red", "Blue"], DRAW, "🎲", { wins: 0, draws: 1 }],
  ["Played", ["Red", "Blue"], LOSS, "🎲", { draws: 0 }],
])("a match is summed up as %s for %j", (text, players, seed, picture, totals) => {
  const { run, statistics } = newRun();
  const { result, store } = played(run, players, seed);
  expect(TABLE.describeResult(result, store.view)).toMatchObject({ text, picture });
  expect(statistics().groups).toMatchObject([totals]);
});

test("the statistics tell wins, draws and losses apart", () => {
  const { run, statistics } = newRun();
  for (const seed of [WIN, DRAW, DRAW, LOSS, LOSS, LOSS]) played(run, ["Red", "novice"], seed);
  expect(statistics().groups[0].figures).toMatchObject({ Played: "6", Won: "1", Drawn: "2", Lost: "3" });
});
