import { expect, test } from "vitest";
import { controlled, newRun } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { generateRiddles } from "../tools/generate.ts";
import { SheetController } from "./controller.ts";
import { parseSheetOptions } from "./options.ts";

function sheetOf(options) {
  const request = unwrap(parseSheetOptions(options.twist ? options : { grade: "easy", ...options }));
  const sheet = controlled(SheetController, { request, saves: newRun().run.saves, freshSeed: () => "fresh" });
  function codes() {
    while (sheet.game.isThinking) sheet.finish();
    return sheet
      .scene()
      .pages.flat()
      .map(({ riddle }) => riddle.code.replaceAll(" ", ""));
  }
  return { ...sheet, codes };
}

test.each([
  { grade: "easy", count: "5", seed: "7" },
  { twist: "mirrors", count: "2", seed: "7" },
])("%o deals the riddles that `riddle generate` does", (options) => {
  const reports = [...unwrap(generateRiddles(options, { now: () => new Date() }))];
  expect(sheetOf(options).codes()).toEqual(reports.map((report) => unwrap(report).json.code));
});

test("a sheet with no seed takes one, and its options deal it again", () => {
  const sheet = sheetOf({ count: "2" });
  expect(sheet.scene().options).toEqual({ grade: "easy", count: "2", seed: "fresh" });
  expect(sheetOf(sheet.scene().options).codes()).toEqual(sheet.codes());
});

test("it tells its progress, and has no pages until every riddle is dealt", () => {
  const { scene, finish, codes } = sheetOf({ count: "5" });
  finish();
  expect(scene()).toMatchObject({ status: { text: "Making riddle 2 of 5…" }, dealtCount: 1, pages: [] });
  codes();
  expect(scene().pages.map((page) => page.map(({ number }) => number))).toEqual([[1, 2, 3, 4], [5]]);
});

test("a riddle that comes up twice is passed over", () => {
  const { workers, finish, scene, codes } = sheetOf({ count: "2" });
  const first = workers[0].job;
  finish();
  workers[0].job = first;
  finish();
  expect(scene().dealtCount).toBe(1);
  expect(new Set(codes()).size).toBe(2);
});

test("after a worker fails, trying again ends in the same sheet", () => {
  const { workers, finish, scene, act, codes } = sheetOf({ count: "3" });
  finish();
  workers[0].job = null;
  workers[0].onCrash();
  expect(scene().status).toMatchObject({
    text: "Something went wrong while making riddle 2 of 3.",
    hasFailed: true,
  });
  act("retry");
  expect(codes()).toEqual(sheetOf({ count: "3" }).codes());
});

test("another count or grade gives the sheet that its address would", () => {
  const { act, codes } = sheetOf({ grade: "medium", count: "1" });
  codes();
  act({ kind: "choose", choice: "easy" }, { kind: "count", count: 3 });
  const three = codes();
  expect(three).toEqual(sheetOf({ count: "3" }).codes());
  act({ kind: "count", count: 2 });
  expect(codes()).toEqual(three.slice(0, 2));
});

test("a twist chosen while riddles are being dealt gives the sheet that its address would", () => {
  const { act, codes, scene } = sheetOf({ count: "1" });
  act({ kind: "choose", choice: "mirrors,embers" });
  expect(scene().options).toEqual({ twist: "mirrors,embers", count: "1", seed: "fresh" });
  expect(codes()).toEqual(sheetOf(scene().options).codes());
});

test.each([
  [{ twist: "mirrors", grade: "easy" }, "A twist has no grade"],
  [{ twist: "smoke" }, "A twist must be"],
  [{ count: "13" }, "The count must be a whole number from 1 to 12"],
  [{ count: "0" }, "The count must be a whole number from 1 to 12"],
  [{ grade: "tough" }, "The grade must be easy, medium, hard or expert"],
])("%o is refused", (options, message) => {
  expect(parseSheetOptions(options).message).toContain(message);
});
