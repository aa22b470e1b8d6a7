import { expect, onTestFinished, test } from "vitest";
import { unwrap } from "../../core/result.ts";
import { setLanguage } from "../../core/words.ts";
import { BOOK_JOBS } from "../session/book-jobs.ts";
import { generateRiddles } from "./generate.ts";
import { reportOdds } from "./odds.ts";
import { explainPosition, parsePosition } from "./positions.ts";
import { traceLayout } from "./trace.ts";

test("several shots can be typed in one option", () => {
  const { shots } = unwrap(parsePosition({ shot: ["top-E=back; top-F=top-D,"] }));
  expect(shots.map(({ cannon }) => cannon)).toEqual(["top-E", "top-F"]);
});

test("a trace with no cannon named lists them all, and draws no path", () => {
  const { json, path } = unwrap(traceLayout({ size: "4", layout: "B2" }, []));
  expect([Object.keys(json.results).length, path]).toEqual([16, []]);
});

test("daily riddles go on day by day, from a Monday to a Wednesday", () => {
  const world = { now: () => new Date(2027, 0, 4, 12) };
  const riddles = unwrap(generateRiddles({ date: "today", count: "3" }, { ...world, book: BOOK_JOBS }));
  expect([...riddles].map((riddle) => unwrap(riddle).json.grade)).toEqual(["easy", "easy", "medium"]);
});

test("an explanation in JSON is the same in every language", async () => {
  const problem = unwrap(parsePosition({ size: "6", posts: "1", shot: ["left-3=top-C"] }));
  const english = explainPosition(problem).json;
  onTestFinished(() => setLanguage("en"));
  await setLanguage("en-XA");
  expect(explainPosition(problem, { json: true }).json).toEqual(english);
});

test("the odds are for any seat", () => {
  const seat = { rules: "shut-the-box", tiles: "1 2 3 4 6", roll: "3 4", beat: "8", after: "1" };
  expect(reportOdds(seat).value.json.moves[0]).toEqual({
    tiles: [1, 6],
    expectedScore: expect.closeTo(4.37, 2),
    clearChance: expect.any(Number),
    winChance: expect.closeTo(0.666, 3),
  });
  expect(reportOdds({ players: "3" })).toEqual(reportOdds({ after: "2" }));
});

test.each(["6", "-1", "1.5", "", "two"])("the odds refuse %j seats still to play", (after) => {
  expect(reportOdds({ after }).message).toMatch(/seats still to play must be a whole number from 0 to 5/);
});

test("the odds take one aim at a time", () => {
  expect(reportOdds({ players: "2", beat: "10" }).reason).toBe("conflict");
});
