import { expect, test } from "vitest";
import { exported, imported, mark, newRun, openCode, otherDevice, playAll } from "../../test/games.ts";
import { unwrap } from "../core/result.ts";
import { riddleNotation } from "../fireball/riddles/notation.ts";
import { RIDDLE } from "../play/games/riddle/definition.ts";
import { hashOf } from "./hash.ts";

const riddle = (shots) => unwrap(riddleNotation.readPuzzle(`fireball 6 easy B2 B3 D4 ${shots}`));
const FIRST = riddle("top-E left-1 left-4");
const SAME_POSTS = riddle("top-E left-1 left-4 bottom-B");
const LAYOUT = { size: "6", layout: "B2 B3 D4" };
const [YESTERDAY, TODAY] = ["2027-01-14", "2027-01-15"];

const daily = ({ run }, day, puzzle) => run.matches.daily(RIDDLE, day, () => puzzle);
const dealt = ({ run }, puzzle) => run.matches.begin(RIDDLE, { puzzle });
function solved(match) {
  playAll(match, mark(FIRST.posts));
  return match;
}

test("a riddle is known by its shots as well as its posts", () => {
  const me = newRun();
  solved(dealt(me, FIRST));
  const reordered = riddle("left-4 top-E left-1");
  expect([SAME_POSTS, reordered].map((each) => dealt(me, each).standing)).toEqual(["counted", "seen-answer"]);
});

test.each([
  ["another day's daily", (me) => daily(me, YESTERDAY, FIRST)],
  ["a dealt riddle", (me) => dealt(me, FIRST)],
])("%s does not spoil a daily, even an identical one", (_, start) => {
  const me = newRun();
  solved(start(me));
  expect(solved(daily(me, TODAY, FIRST)).standing).toBe("counted");
});

test("a friend's solution spoils its own day, and no other", () => {
  const me = newRun();
  solved(daily(me, YESTERDAY, FIRST));
  const friend = daily(otherDevice(), YESTERDAY, FIRST);
  playAll(friend, { kind: "give-up" });
  openCode(me.run, friend.share().gameCode);
  expect(me.run.saves.answers.on(riddleNotation.identify(FIRST))).toEqual([YESTERDAY]);
  expect(daily(me, TODAY, FIRST).standing).toBe("counted");
});

test.each([
  ["a typed layout", (me) => me.fireball(LAYOUT)],
  ["a tutorial", (me) => me.fireball({ ...LAYOUT, tutorial: true })],
  ["a link", (me) => openCode(me.run, solved(dealt(otherDevice(2), FIRST)).share().gameCode)],
  ["version 2's note", (me) => me.world.shelf.write(`answers/${hashOf("6 B2 B3 D4")}`, "true")],
])("an answer shown by %s is seen, here and after an import, which spares a finished game", (_, show) => {
  const [me, fresh, finished] = [newRun(), otherDevice(), otherDevice(3)];
  show(me);
  solved(daily(finished, TODAY, FIRST));
  for (const device of [fresh, finished]) imported(device, exported(me));
  expect([me, fresh, finished].map((device) => daily(device, TODAY, FIRST).standing)).toEqual([
    "seen-answer",
    "seen-answer",
    "counted",
  ]);
});

test("a past day's code opens that day, and not another with the same puzzle", () => {
  const me = newRun();
  solved(daily(me, "2027-01-04", FIRST));
  playAll(daily(me, "2027-01-11", FIRST), mark(["A1"]));
  const { puzzleCode } = daily(otherDevice(), "2027-01-11", FIRST).share();
  expect(openCode(me.run, puzzleCode).daily).toBe("2027-01-11");
});

test("a layout that answers an unfinished riddle asks first", () => {
  const me = newRun();
  const own = daily(me, TODAY, FIRST);
  playAll(own, mark(["A1"]));
  expect(me.run.open({ game: "fireball", ...LAYOUT }).answer(false).match.id).toBe(own.id);
});

const version2 = (id, day, puzzle, standing) => ({
  version: 2,
  id,
  origin: null,
  game: "riddle",
  puzzle: riddleNotation.writePuzzle(puzzle),
  log: ["post B2 B3 D4"],
  standing,
  started: `${day}T10:00:00.000Z`,
  ended: `${day}T10:05:00.000Z`,
  day,
  daily: day,
  par: null,
  rival: null,
});
const EARLIER = version2("earlier", YESTERDAY, FIRST, "counted");
const SPOILED = version2("spoiled", TODAY, SAME_POSTS, "seen-answer");

test.each([
  ["another day's riddle", "counted", { "games/earlier": EARLIER }],
  ["nothing that the records show", "seen-answer", {}],
  ["a link too", "seen-answer", { "games/earlier": EARLIER, [`answers/${hashOf("6 B2 B3 D4")}`]: true }],
  ["an attempt at that day", "seen-answer", { "games/earlier": { ...EARLIER, daily: TODAY } }],
])("a daily that version 2 spoiled by %s is now %s", (_, standing, stored) => {
  const { world } = newRun();
  for (const [key, value] of Object.entries({ ...stored, "games/spoiled": SPOILED, "index/complete": true }))
    world.shelf.write(key, JSON.stringify(value));
  expect(newRun(world).run.saves.load("spoiled").value.standing).toBe(standing);
});

test("a version 2 export gives the day back too", () => {
  const me = newRun();
  imported(me, JSON.stringify({ format: "tinderbox", version: 2, games: [EARLIER, SPOILED] }));
  expect(me.run.saves.findDaily("riddle", TODAY).standing).toBe("counted");
});
