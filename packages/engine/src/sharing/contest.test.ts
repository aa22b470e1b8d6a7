import { expect, test } from "vitest";
import {
  exported,
  fire,
  imported,
  newRun,
  openCode,
  openDaily,
  otherDevice,
  playAll,
  winDaily,
} from "../../test/games.ts";
import { openMatch } from "../testing/open-match.ts";

const EXTRA_SHOTS = ["left-5", "left-9"];

function wonIn(shots, { run }) {
  const match = openDaily(run);
  playAll(match, ...EXTRA_SHOTS.slice(0, shots - 1).map(fire));
  winDaily(match);
  return match;
}
const messageOf = (shots, device) => wonIn(shots, otherDevice(device)).share().puzzleCode;

const PLAIN = { isWin: true, figure: 8, hints: 0, isCounted: true, story: "" };

test.each([
  [1, "You did better."],
  [2, "It is a tie."],
  [3, "Your friend did better."],
])("%i shots against a friend's 2: %s", (shots, text) => {
  const me = newRun();
  wonIn(shots, me);
  expect(openCode(me.run, messageOf(2, 1)).contest.text).toBe(text);
});

test("a result is kept with no move made: after a restart, in another tab, and through an export", () => {
  const [me, away] = [newRun(), otherDevice(2)];
  const otherTab = openDaily(newRun(me.world).run);
  expect(otherTab.contest).toBeNull();
  openCode(me.run, messageOf(2, 1));
  otherTab.follow();
  expect(imported(away, exported(me)).value).toBe("Imported 1 result from friends.");
  for (const match of [otherTab, openDaily(newRun(me.world).run), openDaily(away.run)])
    expect(match.contest.lines).toEqual(["Your friend's result to beat: Solved in 2 shots, gold medal."]);
});

test("friends add up across devices, each once, the best first", () => {
  const [me, away] = [newRun(), otherDevice(9)];
  for (const code of [messageOf(3, 1), messageOf(2, 2)]) openCode(me.run, code);
  for (const code of [messageOf(2, 2), messageOf(2, 3), messageOf(1, 4)]) openCode(away.run, code);
  imported(me, exported(away));
  expect(openDaily(me.run).contest.text).toBe(
    "The best of 4 friends' results: Solved in 1 shot, gold medal.",
  );
  const { text, sides } = wonIn(2, me).contest;
  expect(text).toBe("1 friend did better. You tied with 2 friends. You did better than 1 friend.");
  expect(sides.map((side) => `${side.name} ${/\d/.exec(side.text)}`)).toEqual([
    "You 2",
    "Friend 1 1",
    "Friend 2 2",
    "Friend 3 2",
    "Friend 4 3",
  ]);
});

test("the player's own message is no friend's, on any device that has the game", () => {
  const [me, away] = [newRun(), otherDevice()];
  const { puzzleCode } = wonIn(1, me).share();
  openCode(away.run, puzzleCode);
  imported(away, exported(me));
  expect([openCode(me.run, puzzleCode).contest, openDaily(away.run).contest]).toEqual([null, null]);
});

test("a table has a contest", () => {
  const table = openMatch(otherDevice().run, { game: "table", players: "Red,Blue", rounds: "1" });
  const { store } = table;
  while (!table.isOver) {
    const [tiles] = store.view.box.removals;
    playAll(table, store.view.box.roll === null ? { kind: "throw", dice: 2 } : { kind: "remove", tiles });
  }
  expect(openCode(newRun().run, table.share().puzzleCode).contest.text).toContain("result to beat");
});

test("the friend's result in a version 2 record outlasts the record's next move, and is imported", () => {
  const [me, away] = [newRun(), otherDevice()];
  const match = openDaily(me.run);
  playAll(match, fire("left-5"));
  const key = `games/${match.id}`;
  const old = { ...JSON.parse(me.world.shelf.read(key)), version: 2, rival: { ...PLAIN, story: "00000000" } };
  me.world.shelf.write(key, JSON.stringify(old));
  me.world.shelf.write("index/complete", "true");
  playAll(openDaily(newRun(me.world).run), fire("left-9"));
  imported(away, JSON.stringify({ format: "tinderbox", version: 2, games: [old] }));
  for (const { run } of [me, away]) expect(openDaily(run).contest.text).toContain("Solved in 8 shots");
});

test("of two wins at a day the better is the day's, whichever was imported", () => {
  const [quick, slow] = [newRun(), otherDevice()];
  wonIn(1, quick);
  wonIn(3, slow);
  const files = [exported(slow), exported(quick)];
  for (const [at, device] of [quick, slow].entries()) {
    imported(device, files[at]);
    expect(openDaily(device.run).share().result[0]).toContain("Solved in 1 shot");
  }
});
