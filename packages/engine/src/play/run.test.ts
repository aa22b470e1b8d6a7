import { expect, test } from "vitest";
import { fire, newRun as newSession, openCode, openDaily, playAll, remove } from "../../test/games.ts";
import { range } from "../core/numbers.ts";
import { DICE_RULES } from "../dice/rule-sets.ts";
import { openMatch } from "../testing/open-match.ts";
import { progressOf } from "./progress/controller.ts";
import { Run } from "./run.ts";

const quit = { kind: "quit" };
const newRun = () => newSession().run;

function quitAfter(run, ...moves) {
  const match = openMatch(run, { game: "elimination", rolls: "4 3,6 6", isNew: true });
  playAll(match, ...moves, quit);
  return match;
}

test("a lower score is a new low, under its own rules only", () => {
  const run = newRun();
  expect(quitAfter(run, remove(7)).isNewLow).toBe(true);
  expect([run.lowestScore("elimination"), run.lowestScore("shut-the-box-12")]).toEqual([71, 78]);
});

test("a tie is no new low, and nor is a full board", () => {
  const run = newRun();
  expect(quitAfter(run).isNewLow).toBe(false);
  quitAfter(run, remove(7));
  expect(quitAfter(run, remove(3, 4)).isNewLow).toBe(false);
});

test("playing again goes on with the rolls not yet thrown, then with the seed", () => {
  const run = newRun();
  const first = openMatch(run, { game: "elimination", rolls: "4 3,2 5,1 1", seed: "ember", isNew: true });
  first.store.play(remove(7));
  first.store.play(quit);
  const { store } = openMatch(run, { after: first });
  expect(store.view.roll).toEqual([1, 1]);
  expect(store.play(remove(2)).value.roll).toEqual([6, 3]);
});

test("the next Fireball puzzle is another of the same setting", () => {
  const run = newRun();
  const first = openMatch(run, { game: "fireball", level: "easy" });
  const [a, b] = [first, openMatch(run, { after: first })].map(
    ({ store }) => store.play({ kind: "give-up" }).value,
  );
  expect(b).toMatchObject({ size: 8, postCount: 3, shotLimit: 12 });
  expect(b.revealed.posts).not.toEqual(a.revealed.posts);
});

test("a puzzle played before is practice, and one that was only dealt is not", () => {
  const { fireball } = newSession();
  fireball({ seed: "7" });
  const played = fireball({ seed: "7" });
  playAll(played, fire("top-A"));
  expect([played.tags, fireball({ seed: "7" }).tags]).toEqual([[], ["practice"]]);
});

test("a puzzle's code resumes the player's own attempt", () => {
  const { puzzleCode } = newSession().fireball({ seed: "7" }).share();
  const { run } = newSession();
  playAll(openCode(run, puzzleCode), fire("top-A"));
  expect(openCode(run, puzzleCode).store.view.shots).toHaveLength(1);
});

test("a friend's finished game joins no history, but its puzzle is known from then on", () => {
  const friend = newSession().fireball({ seed: "7" });
  playAll(friend, { kind: "give-up" });
  const { run, statistics } = newSession();
  const shared = openCode(run, friend.share().gameCode);
  shared.annotate({ par: 5 });
  expect(shared.tags).toEqual(["a shared game"]);
  expect([statistics().games, openCode(run, friend.share().puzzleCode).tags]).toEqual([0, ["practice"]]);
});

test("a code for today's puzzle opens the daily", () => {
  const { run } = newSession();
  expect(openCode(run, openDaily(newSession().run).share().puzzleCode).daily).toBe(run.today);
});

test("the lowest scores are none until one is made, and practice is never the best ever", () => {
  const { run, world, dice } = newSession();
  const told = (from) => from.lowestScoresOf(DICE_RULES.elimination).lines;
  expect(told(run)).toEqual([]);
  for (const seed of range(1, 50)) dice({ seed: `${seed}` }).store.play({ kind: "quit" });
  playAll(dice({ rolls: "6 6" }), remove(12), { kind: "quit" });
  // The typed game is practice, so it is lowest in this run and is no record.
  expect(told(run)).toEqual(["Lowest this run 66", "Best ever 78"]);
  expect(told(new Run(world))).toEqual(["Best ever 78"]);
});

test("a score that counted stays the best ever, and in the statistics, beside a copy that had help", () => {
  const { run, world, dice } = newSession();
  const match = dice({ seed: "1" });
  while (!match.isOver) match.store.play({ kind: "remove", tiles: match.store.view.removals[0] });
  const { record } = run.saves.load(match.id).value;
  // The copy that was played out had a hint, and the other was given up at once.
  const copies = { [match.id]: ["hint", ...record.log], stalecopy: ["quit"] };
  for (const [id, log] of Object.entries(copies))
    run.storage.write(`games/${id}`, JSON.stringify({ ...record, id, log }));

  const later = new Run(world);
  expect(progressOf(later).totals.groups).toMatchObject([{ games: 1, lowest: 78 }]);
  expect(later.lowestScoresOf(DICE_RULES.elimination)).toEqual({ lines: ["Best ever 78"], best: 78 });
});
