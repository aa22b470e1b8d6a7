import { expect, test } from "vitest";
import { mark, newRun, patientCoach, playAll } from "../../../test/games.ts";
import { riddleOfDay } from "../../fireball/riddles/book.ts";
import { riddleNotation } from "../../fireball/riddles/notation.ts";
import { noteAnswerShown } from "../../saves/exposure.ts";
import { openMatch } from "../../testing/open-match.ts";
import { DealingController } from "../session/dealing-controller.ts";

const ANY_EASY = { game: "riddle", grade: "easy", isNew: true };
const [PAST, COMING] = [riddleOfDay("2027-01-04"), riddleOfDay("2028-01-03")];

test("a layout that has been played is dealt again only for a seed, whatever its shots", () => {
  const { run } = newRun();
  playAll(run.open(ANY_EASY).finish(PAST).match, mark(PAST.posts));
  expect(run.open(ANY_EASY).finish({ ...PAST, given: PAST.given.slice(1) }).kind).toBe("dealing");
  expect(run.open({ ...ANY_EASY, seed: "1" }).finish(PAST).kind).toBe("game");
});

test("a riddle whose answer a sheet has shown is not dealt at random", () => {
  const { run } = newRun();
  noteAnswerShown(run.saves, riddleNotation.identify(PAST), { by: "sheet" });
  expect(run.open(ANY_EASY).finish(PAST).kind).toBe("dealing");
});

test("a coming day's layout is not dealt at random", () => {
  const { run } = newRun();
  expect(run.open(ANY_EASY).finish(COMING).kind).toBe("dealing");
  expect(run.saves.isEmpty).toBe(true);
});

function playingMonday() {
  const { run } = newRun();
  const ahead = patientCoach();
  run.dealAheadWith(ahead.coach);
  return { run, ahead, after: openMatch(run, { game: "riddle", date: "2027-01-04" }) };
}

test("another riddle needs no wait, and the one after it is begun", () => {
  const { run, ahead, after } = playingMonday();
  ahead.finish();
  expect(run.open({ after }).match.store.view.grade).toBe("easy");
  expect(ahead.workers).toMatchObject([{ job: { name: "riddle" } }]);
});

test.each(["before", "after"])(
  "a deal under way is not begun again, if it ends %s the wait is shown",
  (when) => {
    const { run, ahead, after } = playingMonday();
    const { coach, workers } = patientCoach();
    const waiting = new DealingController(run.open({ after }), coach);
    const openings = [];
    waiting.onEvent(({ opening }) => opening && openings.push(opening.kind));
    if (when === "before") ahead.finish();
    waiting.connect();
    if (when === "after") ahead.finish();
    expect([openings, workers]).toEqual([["game"], []]);
  },
);

test("a seed or another grade does not get the riddle that was dealt ahead", () => {
  const { run, ahead } = playingMonday();
  ahead.finish();
  for (const options of [{ seed: "1" }, { grade: "hard" }])
    expect(run.open({ ...ANY_EASY, ...options })).toMatchObject({ kind: "dealing", begun: undefined });
});

test("other games deal nothing ahead", () => {
  const { run, fireball } = newRun();
  const { coach, workers } = patientCoach();
  run.dealAheadWith(coach);
  fireball();
  expect(workers).toEqual([]);
});
