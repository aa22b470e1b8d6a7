import { expect, test } from "vitest";
import { fire, newRun, playAll, remove } from "../../../test/games.ts";
import { range } from "../../core/numbers.ts";
import { DICE_RULES } from "../../dice/rule-sets.ts";

test("Fireball resumes the latest game of any setting, of one setting, or on one puzzle", () => {
  const { fireball } = newRun();
  const [seeded, classic, fivePosts, hard, tutorial] = [
    { seed: "7" },
    {},
    { posts: "5", shots: "18" },
    { level: "hard" },
    { tutorial: true },
  ].map((options) => fireball(options).id);
  expect(fireball({}, "any").id).toBe(hard);
  expect(fireball({ level: "classic" }, "matching").id).toBe(classic);
  expect(fireball({ posts: "5", shots: "18" }, "matching").id).toBe(fivePosts);
  expect(fireball({ seed: "7" }, "matching").id).toBe(seeded);
  expect(fireball({ tutorial: true }, "matching").id).toBe(tutorial);
  expect(fireball({ level: "easy" }, "matching").store.view.size).toBe(8);
});

test("dice resume by rules, by seed or by their typed rolls", () => {
  const { dice } = newRun();
  const options = [{ rules: "shut-the-box" }, { seed: "7" }, { rolls: "4 3" }, { rules: "shut-the-box-12" }];
  const ids = options.map((each) => dice(each).id);
  expect(options.map((each) => dice(each, "matching").id)).toEqual(ids);
});

test("a game started by a slip destroys nothing: when it ends, the older one is resumed", () => {
  const { fireball } = newRun();
  const older = fireball();
  playAll(older, fire("top-A"));
  playAll(fireball(), { kind: "give-up" });
  expect(fireball({}, "any").id).toBe(older.id);
});

test("a game with moves in it is resumed before any number that were only dealt", () => {
  const { fireball } = newRun();
  const halfDone = fireball();
  playAll(halfDone, fire("top-A"));
  for (const seed of range(1, 60)) fireball({ seed: `${seed}`, level: "easy" });
  expect(fireball({}, "any").id).toBe(halfDone.id);
});

test("a game's own name resumes no game under other rules", () => {
  const { fireball, dice } = newRun();
  playAll(fireball({ rules: "black-box" }), fire("top-A"));
  playAll(dice({ rules: "shut-the-box", rolls: "4 3,1 1" }), remove(7));
  expect([fireball({}, "same-rules"), dice({}, "same-rules")].map(({ store }) => store.view.rules)).toEqual([
    "fireball",
    DICE_RULES.elimination,
  ]);
});
