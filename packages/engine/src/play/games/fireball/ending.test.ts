import { expect, test } from "vitest";
import { newRun } from "../../../../test/games.ts";
import { unwrap } from "../../../core/result.ts";
import { dealer } from "../../../fireball/generate.ts";
import { cannonsOf } from "../../../fireball/geometry.ts";
import { coachShots, findPar } from "../../../fireball/hints/par.ts";
import { parseFireballOptions } from "../../../fireball/options.ts";
import { Meter } from "../../../fireball/solver/meter.ts";
import { pointsOf } from "../../../fireball/view.ts";
import { statisticsOf } from "../../../progress/statistics.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { endingOf } from "./ending.ts";
import { describePar } from "./ending-words.ts";

/** Wins a classic puzzle after this many paid shots. */
function win(shots, { isHelped = false, options = {} } = {}) {
  const run = newRun().run;
  const request = unwrap(parseFireballOptions({ seed: "ember", ...options }));
  const match = openMatch(run, { game: "fireball", seed: "ember", ...options });
  const { posts, size } = unwrap(dealer(request, "ember")());
  if (isHelped) match.store.assist("hint");
  for (const cannon of cannonsOf(size))
    if (match.store.view.shots.length < shots) match.store.play({ kind: "fire", cannon });
  match.store.play({ kind: "mark", mark: "post", cells: posts });
  match.store.play({ kind: "answer" });
  return { run, match, ending: endingOf(match, null) };
}

test.each([
  [9, "gold"],
  [10, "silver"],
  [13, "silver"],
  [14, "bronze"],
])("a classic win in %i shots is %s", (shots, medal) => {
  const { run, ending } = win(shots);
  expect(ending.medal).toBe(medal);
  expect(statisticsOf(run.saves, run.today).groups[0].medals).toEqual({
    gold: 0,
    silver: 0,
    bronze: 0,
    [medal]: 1,
  });
});

test.each([
  { isHelped: true },
  { options: { rules: "black-box", level: "easy" } },
  { options: { shots: "17" } },
])("a win with %j earns no medal", (how) => {
  expect(win(3, how).ending.medal).toBeNull();
});

test("the shared result shows how each shot went, and the medal", () => {
  expect(win(3).match.share().result.at(-1)).toBe("➡️⤵️↩️ 🥇");
});

test("Black Box's par is in points", () => {
  const field = { rules: "black-box", size: 5, posts: ["C3"] };
  const meter = () => Meter.for({ ...field, postCount: 1 });
  expect(findPar(field, meter())).toBe(pointsOf(coachShots(field, meter())));
  expect(describePar(7, { score: 9 })).toBe("Par 7: the coach needs 7 points here.");
});

test.each([
  [6, "Gold · You beat par 7!"],
  [7, "Gold · Par 7"],
  [14, "Bronze · Par 7"],
])("a win in %i shots at par 7 has the line %s", (shots, line) => {
  const { match } = win(shots);
  match.annotate({ par: 7 });
  expect(endingOf(match, null)).toMatchObject({ headline: `Solved in ${shots} shots!`, line });
});

test("a win with help does not beat par", () => {
  const { match } = win(6, { isHelped: true });
  match.annotate({ par: 7 });
  expect(endingOf(match, null).line).toBe("Par 7");
});

test("a Black Box score is in the headline", () => {
  expect(win(0, { options: { rules: "black-box", level: "easy" } }).ending.headline).toBe("Solved! Score 0");
});

test.each([
  [9, {}, ["Next level: hard", "Review", "Play again"]],
  [10, {}, ["Play again", "Review", "Share"]],
  [1, { tutorial: true }, ["Play a real game", "Review", "Play again"]],
])("a win in %i shots with %j offers %j", (shots, options, labels) => {
  expect(win(shots, { options }).ending.buttons.map(({ label }) => label)).toEqual(labels);
});

test("gold on expert leads to fog as a change, and gold in fog to no further level", () => {
  expect(win(5, { options: { level: "expert" } }).ending.suggestion).toMatchObject({
    label: "Try fog",
    request: { level: "fog" },
  });
  expect(win(5, { options: { level: "fog" } }).ending.suggestion.request).toBeNull();
});

test.each([
  [13, "gold"],
  [14, "silver"],
  [19, "bronze"],
])("a win in fog in %i shots is %s", (shots, medal) => {
  expect(win(shots, { options: { level: "fog" } }).ending.medal).toBe(medal);
});
