import { expect, test } from "vitest";
import { newRun, playAll, remove } from "../../../../test/games.ts";
import { leadersOf, scoresOf } from "../../../dice/table/scores.ts";
import { compareResults } from "../../../saves/results.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { tallyOf } from "../../seats/tally.ts";
import { TABLE } from "./definition.ts";

/** Every seat takes its first legal move, until the match is over or so many boxes are. */
function played(run, players, seed, rounds = 1, boxes = Number.POSITIVE_INFINITY) {
  const match = openMatch(run, { game: "table", players, seed: `${seed}`, rounds: `${rounds}`, isNew: true });
  while (!match.isOver && match.store.view.played.length < boxes) {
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
  ["The winner had", ["Red", "Blue"], LOSS, "🎲", { draws: 0 }],
])("a match is summed up as %s for %j", (text, players, seed, picture, totals) => {
  const { run, statistics } = newRun();
  const { result, store } = played(run, players, seed);
  expect(TABLE.describeResult(result, store.view)).toMatchObject({
    text: expect.stringMatching(`^${text}`),
    picture,
  });
  expect(statistics().groups).toMatchObject([totals]);
});

test("the statistics tell wins, draws and losses apart", () => {
  const { run, statistics } = newRun();
  for (const seed of [WIN, DRAW, DRAW, LOSS, LOSS, LOSS]) played(run, ["Red", "novice"], seed);
  expect(statistics().groups[0].figures).toMatchObject({ played: "6", won: "1", drawn: "2", lost: "3" });
});

/** The first seed on which the first of three seats wins alone. */
const FIRST_OF_THREE = Array.from({ length: 30 }, (_, at) => at + 1).find((seed) => {
  const [first, ...others] = scoresOf(played(newRun().run, ["Red", "Blue", "novice"], seed).store.view);
  return others.every(({ total }) => total > first.total);
});

test("the statistics keep matches and rounds by name, whatever its case and spacing", () => {
  const { run, statistics } = newRun();
  played(run, ["Dark Red", "Blue"], WIN);
  played(run, ["blue", "darkred"], LOSS);
  played(run, ["DARK  RED", "Blue"], DRAW);
  expect(statistics().tallies[0].players).toMatchObject([
    { name: expect.stringMatching(/red/i), matches: 3, matchesWon: 2, roundsWon: 3 },
    { name: expect.stringMatching(/blue/i), matches: 3, matchesWon: 0, roundsWon: 1 },
  ]);
});

test("machines of one kind share a record", () => {
  const { run, statistics } = newRun();
  played(run, ["novice", "Red", "novice"], FIRST_OF_THREE);
  expect(statistics().tallies[0].players).toEqual([
    { name: "Novice", isMachine: true, matches: 1, matchesWon: 1, roundsWon: 1 },
    { name: "Red", isMachine: false, matches: 1, matchesWon: 0, roundsWon: 0 },
  ]);
});

test("several people are not filed against a machine that sat in", () => {
  const { run, statistics } = newRun();
  played(run, ["Red", "Blue", "novice"], 1);
  expect(statistics().groups).toMatchObject([{ name: "Elimination at a table" }]);
});

test("a match that one of the people lost to another is shared without a trophy", () => {
  const match = played(newRun().run, ["Red", "Blue", "novice"], FIRST_OF_THREE);
  expect(match.share().result[1]).toBe("🎲");
});

test("a friend is given the winner's rounds and total to beat", () => {
  const match = played(newRun().run, ["Red", "Blue"], WIN, 3);
  const [{ roundsWon, total }] = leadersOf(scoresOf(match.store.view));
  const friend = openMatch(newRun().run, { code: match.share().puzzleCode });
  expect(friend.contest.text).toBe(
    `Your friend's result to beat: The winner had ${roundsWon.length} of 3 rounds and a total of ${total}.`,
  );
});

test.each([
  ["more rounds beat a lower total", { story: "011", figure: 90 }, { story: "01", figure: 50 }, -1],
  ["the total parts equal rounds", { story: "01", figure: 90 }, { story: "01", figure: 50 }, 1],
  ["an older code's win ties with any win", { story: "011", figure: 90 }, { story: "0", figure: null }, 0],
])("between friends, %s", (_, own, friend, sign) => {
  const win = { isWin: true, hints: 0, isCounted: true, seconds: null };
  expect(Math.sign(compareResults(TABLE, { ...win, ...own }, { ...win, ...friend }))).toBe(sign);
});

test("the tally counts the matches among the same players, in any order", () => {
  const { run } = newRun();
  expect(tallyOf(played(run, ["Red", "Blue"], WIN, 1, 1), "Matches")).toBeNull();
  played(run, ["Red", "Blue"], LOSS);
  played(run, ["blue", "RED"], WIN);
  played(run, ["Red", "Blue", "novice"], FIRST_OF_THREE);
  expect(tallyOf(played(run, ["Red", "Blue"], WIN), "Matches")).toBe("Matches: Blue 2, Red 1");
  expect(tallyOf(played(run, ["Red", "Blue"], DRAW), "Matches")).toBe("Matches: Blue 2, Red 1, and 1 drawn");
});

test("the tally keeps a name's number apart from its wins", () => {
  const match = played(newRun().run, ["Player 1", "Player 2"], WIN);
  expect(tallyOf(match, "Matches")).toMatch(/^Matches: Player \d \(1\), Player \d \(0\)$/);
});

test("a match that is ended early counts its finished rounds, and is no win, draw or loss", () => {
  const { run, statistics } = newRun();
  const match = played(run, ["Red", "novice"], WIN, 3, 3);
  playAll(match, { kind: "quit" });
  const { groups, tallies } = statistics();
  expect(groups[0].figures).toMatchObject({ won: "0", drawn: "0", lost: "0", endedEarly: "1" });
  expect(tallies[0].players[0]).toMatchObject({ name: "Red", matchesWon: 0, roundsWon: 1 });
  expect(match.share()).toMatchObject({
    outcome: "Ended early, after 1 of 3 rounds",
    result: [expect.any(String), "🎲"],
  });
  expect(openMatch(newRun().run, { code: match.share().puzzleCode }).contest).toBeNull();
  expect(tallyOf(match, "Matches")).toBeNull();
});

test("a friend is given the highest possible total whole", () => {
  // Each box loses only its 2, and scores 13456789.
  const rolls = Array(80).fill("1 1").join();
  const rules = { rules: "shut-the-box", scoring: "digits", rounds: "20", rolls };
  const match = openMatch(newRun().run, { game: "table", players: "Red,Blue", ...rules });
  while (!match.isOver) playAll(match, { kind: "throw", dice: 2 }, remove(2), { kind: "throw", dice: 2 });
  const friend = openMatch(newRun().run, { code: match.share().puzzleCode });
  expect(friend.contest.text).toContain("a total of 269135780");
});
