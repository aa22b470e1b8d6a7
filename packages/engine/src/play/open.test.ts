import { expect, test } from "vitest";
import { fire, newRun, playAll, RESUME, remove } from "../../test/games.ts";
import { range } from "../core/numbers.ts";
import { DICE_RULES } from "../dice/rule-sets.ts";
import { openMatch, TestWorld } from "../testing/index.ts";
import { Run } from "./run.ts";

test("Fireball resumes the latest game of any setting, of one setting, or on one puzzle", () => {
  const { fireball } = newRun();
  const [seeded, classic, fivePosts, hard, tutorial] = [
    { seed: "7" },
    {},
    { posts: "5", shots: "18" },
    { level: "hard" },
    { tutorial: true },
  ].map((options) => fireball(options).id);
  expect(fireball(RESUME).id).toBe(hard);
  expect(fireball({ level: "classic", ...RESUME }).id).toBe(classic);
  expect(fireball({ posts: "5", shots: "18", ...RESUME }).id).toBe(fivePosts);
  expect(fireball({ seed: "7", ...RESUME }).id).toBe(seeded);
  expect(fireball({ tutorial: true, ...RESUME }).id).toBe(tutorial);
  expect(fireball({ level: "easy", ...RESUME }).store.view.size).toBe(8);
});

test("dice resume by rules, by seed or by their typed rolls", () => {
  const { dice } = newRun();
  const options = [{ rules: "shut-the-box" }, { seed: "7" }, { rolls: "4 3" }, { rules: "shut-the-box-12" }];
  const ids = options.map((each) => dice(each).id);
  expect(options.map((each) => dice({ ...each, ...RESUME }).id)).toEqual(ids);
});

test("a game started by a slip destroys nothing: when it ends, the older one is resumed", () => {
  const { fireball } = newRun();
  const older = fireball();
  playAll(older, fire("top-A"));
  playAll(fireball(), { kind: "give-up" });
  expect(fireball(RESUME).id).toBe(older.id);
});

test("a game with moves in it is resumed before any number that were only dealt", () => {
  const { fireball } = newRun();
  const halfDone = fireball();
  playAll(halfDone, fire("top-A"));
  for (const seed of range(1, 60)) fireball({ seed: `${seed}`, level: "easy" });
  expect(fireball(RESUME).id).toBe(halfDone.id);
});

test("a request that names the rules resumes no game under others", () => {
  const { fireball, dice } = newRun();
  playAll(fireball({ rules: "black-box" }), fire("top-A"));
  playAll(dice({ rules: "shut-the-box", rolls: "4 3,1 1" }), remove(7));
  expect(
    [fireball({ rules: "fireball", ...RESUME }), dice({ rules: "elimination", ...RESUME })].map(
      ({ store }) => store.view.rules,
    ),
  ).toEqual(["fireball", DICE_RULES.elimination]);
});

test("the next puzzle of a tutorial asks before it shows an unfinished game's answer", () => {
  const run = new Run(new TestWorld());
  const first = openMatch(run, { game: "fireball", seed: "7" });
  playAll(first, { kind: "give-up" });
  const second = openMatch(run, { after: first });
  playAll(second, fire("top-A"));
  const tutorial = openMatch(run, { game: "fireball", seed: "7", tutorial: true });
  const opening = run.open({ after: tutorial });
  expect(opening.kind).toBe("question");
  expect(opening.answer(false).match).toMatchObject({ id: second.id, standing: "counted" });
});

test("only a finished game opens in its review", () => {
  const run = new Run(new TestWorld());
  const match = openMatch(run, { game: "fireball" });
  expect(run.open({ id: match.id }).opensReview).toBe(false);
  playAll(match, { kind: "give-up" });
  expect(run.open({ id: match.id }).opensReview).toBe(true);
});
