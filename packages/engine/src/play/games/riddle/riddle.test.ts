import { expect, test } from "vitest";
import { newRun, openCode } from "../../../../test/games.ts";
import { unwrap } from "../../../core/result.ts";
import { cannonsOf } from "../../../fireball/geometry.ts";
import { movesFor } from "../../../fireball/hints/follow.ts";
import { riddleOfDay } from "../../../fireball/riddles/book.ts";
import { dealRiddle } from "../../../fireball/riddles/deal.ts";
import { givenShots } from "../../../fireball/state.ts";
import { calendarOf } from "../../../progress/calendar.ts";
import { statisticsOf } from "../../../progress/statistics.ts";
import { dayBefore } from "../../../saves/days.ts";
import { writeCode } from "../../../sharing/share-code.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { sharingOfRiddle } from "../../editor/puzzle-codes.ts";
import { GAMES } from "../../games.ts";
import { Coach, startInlineWorker } from "../../session/coach.ts";
import { runJob } from "../../session/jobs.ts";
import { FireballController } from "../fireball/controller.ts";
import { parseRiddleOptions } from "./options.ts";

const coach = new Coach(startInlineWorker);

function connected(match) {
  const game = new FireballController(match, coach);
  game.connect();
  return game;
}

const easy = (run, seed = "1") => openMatch(run, { game: "riddle", grade: "easy", seed });
const EASY = unwrap(dealRiddle({ grade: "easy", seed: "1" }));
const solve = (match, { posts } = EASY) => match.store.play({ kind: "mark", mark: "post", cells: posts });
const codeOf = (puzzle) =>
  unwrap(writeCode(GAMES, { game: "riddle", puzzle, log: [], isPractice: false, daily: null, rival: null }));

test("a riddle is solved the moment that its posts are marked, and has statistics of its own", () => {
  const run = newRun().run;
  expect(unwrap(solve(easy(run))).ending).toBe("solved");
  expect(statisticsOf(run.saves, run.today).groups).toMatchObject([
    { name: "Riddle, easy", wins: 1, countedWins: 1 },
  ]);
});

test("wrong posts cannot lose it: the broken shot is drawn instead", () => {
  const game = connected(easy(newRun().run));
  game.dispatch({ kind: "mark", mark: "post", cells: ["A1", "A2", "A3"] });
  game.dispatch({ kind: "check", isSure: true });
  const { wrongTry, board } = game.getSnapshot().scene;
  expect(game.match.isOver).toBe(false);
  expect(wrongTry).toMatch(/^Not yet/);
  expect(board.paths).toMatchObject([{ kind: "clash" }]);
});

test("no more shots can be fired, and there are no odds", () => {
  const game = connected(easy(newRun().run));
  for (const cannon of cannonsOf(EASY.size)) game.dispatch({ kind: "fire", cannon });
  game.dispatch({ kind: "odds" });
  const { shots, odds } = game.getSnapshot().scene;
  expect([shots.map(({ shot }) => shot), odds]).toEqual([givenShots(EASY), null]);
});

test.each(["easy", "medium"])("hints that are only ideas solve a riddle of the %s grade", (grade) => {
  const match = openMatch(newRun().run, { game: "riddle", grade, seed: "2" });
  for (let hints = 0; hints < 30 && !match.store.view.isOver; hints++) {
    const hint = unwrap(runJob({ name: "hint", view: match.store.view }));
    expect(hint.kind).toBe("idea");
    for (const move of movesFor(hint, match.store.view)) match.store.play(move);
  }
  expect(match.store.view.ending).toBe("solved");
});

test("an unfinished riddle resumes without being dealt again", () => {
  const run = newRun().run;
  easy(run).store.play({ kind: "mark", mark: "maybe", cells: ["B2"] });
  const { match } = run.open({ game: "riddle" });
  expect(match.store.view.marks.maybe).toEqual(["B2"]);
});

test("the daily riddle has a streak apart from Fireball's, and its day on the calendar", () => {
  const run = newRun().run;
  solve(run.open({ game: "riddle", date: "today" }).match, riddleOfDay(run.today));
  expect(statisticsOf(run.saves, run.today).dailies).toMatchObject([
    { game: "fireball", current: 0 },
    { game: "riddle", current: 1 },
    { game: "twist", current: 0 },
  ]);
  const today = calendarOf(run.saves, run.today.slice(0, 7), run.today).days.find(
    ({ day }) => day === run.today,
  );
  expect(today.puzzles.map(({ mark }) => mark)).toEqual(["unplayed", "solved", "unplayed"]);
});

test("a past day's riddle adds to no streak", () => {
  const run = newRun().run;
  const date = dayBefore(run.today);
  expect(unwrap(solve(run.open({ game: "riddle", date }).match, riddleOfDay(date))).ending).toBe("solved");
  expect(statisticsOf(run.saves, run.today).dailies[1]).toMatchObject({
    current: 0,
    best: 0,
  });
});

test("a friend who opens a result sees it to beat, and then both side by side", () => {
  const mine = easy(newRun().run);
  mine.store.assist("hint");
  solve(mine);
  const friends = openCode(newRun().run, mine.share().puzzleCode);
  expect(friends.contest.text).toBe("Your friend's result to beat: Solved, 1 hint.");
  solve(friends);
  expect(friends.contest).toMatchObject({
    sides: [{ text: "Solved with no hints" }, {}],
    text: "You did better.",
  });
});

test("a player who opens their own result sees it, with no friend to beat", () => {
  const run = newRun().run;
  const mine = easy(run);
  solve(mine);
  expect(openCode(run, mine.share().puzzleCode)).toMatchObject({ id: mine.id, contest: null });
});

test.each([
  ["too few shots", "fireball 12 easy A1 C3 E5 G7 I9 K11 B8 H2 top-A"],
  ["a post off the board", "fireball 6 easy H8 top-A"],
  ["no grade", "fireball 6 B2 top-A"],
])("a code for a riddle with %s is refused, and changes nothing", (_, puzzle) => {
  const run = newRun().run;
  expect(run.open({ code: codeOf(puzzle) }).kind).toBe("refusal");
  expect(run.saves.isEmpty).toBe(true);
});

test.each([
  [{ grade: "tricky" }, /The grade must be/],
  [{ date: "2027-02-30" }, /real day/],
  [{ date: "today", grade: "easy" }, /leave out the grade/],
])("the options %j are refused", (options, message) => {
  expect(parseRiddleOptions(options, "2027-01-15").message).toMatch(message);
});

test("a code with no date is still known as today's riddle", () => {
  const { run } = newRun();
  expect(openCode(run, sharingOfRiddle(riddleOfDay(run.today)).puzzleCode).daily).toBe(run.today);
});

test("an older day's code opens as that day's puzzle, and a false date is ignored", () => {
  const monday = "2027-01-04";
  const dayOf = (riddle) => openCode(newRun().run, sharingOfRiddle(riddle, monday).puzzleCode).daily;
  expect([dayOf(riddleOfDay(monday)), dayOf(EASY)]).toEqual([monday, null]);
});
