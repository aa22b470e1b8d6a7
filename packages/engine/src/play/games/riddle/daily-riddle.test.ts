import { expect, test } from "vitest";
import { mark, newRun, openCode, otherDevice, playAll } from "../../../../test/games.ts";
import { unwrap } from "../../../core/result.ts";
import { riddleOfDay } from "../../../fireball/riddles/book.ts";
import { riddleNotation } from "../../../fireball/riddles/notation.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { TestWorld } from "../../../testing/world.ts";
import { sharingOfRiddle } from "../../editor/puzzle-codes.ts";
import { Run } from "../../run.ts";
import { generateRiddles } from "../../tools/generate.ts";
import { RIDDLE } from "./definition.ts";

const TODAY = "2027-01-15";

/** Release 0.2.0's riddle of that day, and its code. */
const OLD = unwrap(
  riddleNotation.readPuzzle(
    "fireball 10 hard F4 I4 A8 C8 F10 top-B top-D top-H bottom-D bottom-H bottom-J left-3 left-9",
  ),
);
const OLD_CODE = "0AH3VWA7S10X7Y3QEZB95XDD92BNMSHP52D9K72C";

const openDay = (run, date) => run.open({ game: "riddle", date }).match;
const typed = ({ size, posts }) => ({ game: "fireball", size: `${size}`, layout: posts.join(" ") });

function solved(match, { posts }) {
  playAll(match, mark(posts));
  return match;
}

test.each([TODAY, "2026-12-31", "0000-01-01", "9999-12-31"])(
  "the riddle of %s opens at once, and can be shared",
  (day) => {
    const match = solved(openDay(newRun().run, day), riddleOfDay(day));
    expect(match.store.view.ending).toBe("solved");
    expect(openCode(otherDevice().run, match.share().puzzleCode).daily).toBe(day);
  },
);

test("until the book has been fetched, a worker reads it", () => {
  const run = new Run(Object.assign(new TestWorld(), { book: undefined }));
  expect(run.open({ game: "riddle", date: "today" }).kind).toBe("dealing");
  expect(solved(openMatch(run, { game: "riddle", date: "today" }), riddleOfDay(TODAY)).isOver).toBe(true);
});

test("a day that was begun keeps its riddle, and its code", () => {
  const { run } = newRun();
  playAll(
    run.matches.daily(RIDDLE, TODAY, () => OLD),
    mark(["A1"], "maybe"),
  );
  expect(openCode(run, OLD_CODE).daily).toBe(TODAY);
  expect(solved(openDay(run, "today"), OLD).result).toMatchObject({ isWin: true, isCounted: true });
});

test("a dated code from before the book opens its own riddle, and leaves the day alone", () => {
  const { run } = newRun();
  expect(solved(openCode(run, OLD_CODE), OLD)).toMatchObject({ isOver: true, daily: null });
  expect(solved(openDay(run, "today"), riddleOfDay(TODAY)).standing).toBe("counted");
});

test("a friend's result on such a riddle is kept", () => {
  const friend = solved(
    otherDevice().run.matches.daily(RIDDLE, TODAY, () => OLD),
    OLD,
  );
  expect(openCode(newRun().run, friend.share().puzzleCode).friends).toMatchObject([{ isWin: true }]);
});

const SPOILERS = {
  "a typed layout": typed,
  "a tutorial": (riddle) => ({ ...typed(riddle), tutorial: true }),
  "a finished Fireball game": (riddle) => {
    const game = openMatch(otherDevice().run, typed(riddle));
    playAll(game, { kind: "give-up" });
    return { code: game.share().gameCode };
  },
  "a solved riddle with no date": (riddle) => ({
    code: solved(otherDevice().run.matches.begin(RIDDLE, { puzzle: riddle }), riddle).share().gameCode,
  }),
};

test.each(
  Object.keys(SPOILERS).flatMap((name) => ["2027-01-14", TODAY, "2029-06-03"].map((day) => [name, day])),
)("%s that answers the riddle of %s asks first, and only a yes spoils it", (name, day) => {
  const request = SPOILERS[name](riddleOfDay(day));
  const [careful, curious] = [newRun().run, newRun().run];
  expect(careful.open(request).answer(false).match).toMatchObject({
    game: "riddle",
    daily: day,
    standing: "counted",
  });
  curious.open(request).answer(true);
  expect(openDay(curious, day).standing).toBe("seen-answer");
  expect(curious.open(request).kind).toBe("game");
});

test("nothing is asked about a day that is past, solved, or begun on another riddle", () => {
  const { run } = newRun();
  solved(openDay(run, "2027-01-16"), riddleOfDay("2027-01-16"));
  playAll(
    run.matches.daily(RIDDLE, TODAY, () => OLD),
    mark(["A1"]),
  );
  for (const day of ["2027-01-13", "2027-01-16", TODAY])
    expect(run.open(typed(riddleOfDay(day))).kind).toBe("game");
});

test("dated riddles are printed from the book", () => {
  const [first] = unwrap(generateRiddles({ date: TODAY, count: "1" }, new TestWorld()));
  expect(unwrap(first).json.code).toBe(sharingOfRiddle(riddleOfDay(TODAY), TODAY).puzzleCode);
});

test("a count cannot run past the calendar's last day", () => {
  const generate = (count) => generateRiddles({ date: "9999-12-30", count }, new TestWorld());
  expect([...unwrap(generate("2"))]).toHaveLength(2);
  expect(generate("3").message).toBe("The calendar ends on 9999-12-31, so the count can be at most 2.");
});

test.each([
  { date: "10000-01-01" },
  { date: "-001-12-31" },
  { date: "2027-02-29" },
  { date: "" },
  { grade: "tricky" },
])("%j is refused, and nothing is stored", (options) => {
  const { run, world } = newRun();
  expect(run.open({ game: "riddle", ...options }).message).toMatch(/^(A date|The grade) must be/);
  expect(world.shelf.texts.size).toBe(0);
});
