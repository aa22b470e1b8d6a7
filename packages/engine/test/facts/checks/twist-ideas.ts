// These samples also put the sentences of hints, ideas and ways in to the test on twists.

import { range } from "../../../src/core/numbers.ts";
import { isExit } from "../../../src/fireball/flight.ts";
import { walkThrough } from "../../../src/fireball/review/walkthrough.ts";
import { Meter } from "../../../src/fireball/solver/meter.ts";
import { begunTwist } from "../../twist-cases.ts";
import { areSame } from "../layouts.ts";
import { flightOf, meetings, postsOfIdea, shotFrom, shotsShown } from "../on-the-page.ts";
import { followHints, samplesOf } from "../samples.ts";
import { meets, theoryOf } from "../shots.ts";
import { added, earlier, explanations, fits, isSimplest } from "./ideas.ts";
import { wayFrom } from "./way-in.ts";

export function* samples() {
  for (const seed of range(1, 105)) {
    const store = begunTwist(seed);
    yield* followHints(store);
    const { view } = store;
    const walkthrough = walkThrough(view, view.revealed.posts, new Meter());
    const found = walkthrough.flatMap(({ posts }) => posts);
    for (const { page } of seed % 3 === 0 ? walkthrough : []) yield* samplesOf(view, [page], { found });
  }
}

const allPosts = (sample) => [...earlier(sample), ...postsOfIdea(sample)];
const theShot = (sample) => shotsShown(sample)[0];
const turnsAmong = (sample, posts, cannon) =>
  meetings(sample, posts, cannon).filter(({ how }) => how === "turn").length;
const mirrorsMet = (sample, cannon) => [
  ...new Set(flightOf(sample, allPosts(sample), cannon).path.filter((cell) => sample.view.mirrors?.[cell])),
];

/** The end from which a way in follows its one ball, and that ball's shot. */
function followed({ view, page }) {
  const [from] = page.picture.cannons;
  return { from, shot: view.shots.find(({ cannon, result }) => from === cannon || from === result) };
}

/** The sizes of the explanations, no larger than the idea's, that the shots would have without one ball's ember. */
function withoutEmber(sample, shot) {
  const shots = shotsShown(sample).map((each) => (each === shot ? { ...shot, ember: undefined } : each));
  const { picture } = sample.later.at(-1) ?? sample.page;
  return explanations(sample, postsOfIdea(sample).length, shots, picture.known.empties).map(
    ({ length }) => length,
  );
}

const hasEmberThatMatters = (sample, isDetour, cell) =>
  shotsShown(sample)
    .filter(({ ember }) => ember !== undefined && ember === (cell ?? ember))
    .map((shot) => withoutEmber(sample, shot))
    .some((sizes) => (isDetour ? sizes[0] < postsOfIdea(sample).length : sizes.length > 1));

const areSimplest = ({ posts, count }, sample) =>
  count === posts.length && areSame(posts, added(sample)) && isSimplest(sample, posts);

const comesOutAt = ({ cannon, exitCannon }, sample) =>
  fits(sample, added(sample)) && flightOf(sample, allPosts(sample), cannon).result === exitCannon;

const hasCount = ({ cannon, turns }, sample) => shotFrom(sample, cannon).turns === turns;

export const checks = {
  pair: (_, sample) => shotsShown(sample).some(({ among }) => among) && fits(sample, added(sample)),
  counting: (_, sample) => shotsShown(sample).some(({ turns }) => turns !== undefined),
  detour: (_, sample) => hasEmberThatMatters(sample, true),
  ember: (_, sample) => hasEmberThatMatters(sample, false),
  mirror: (_, sample) => mirrorsMet(sample, theShot(sample).cannon).length > 0,

  counted: hasCount,
  mustTurn: hasCount,
  loose: ({ cannon }, sample) => shotFrom(sample, cannon).among !== undefined,
  leftEmber: ({ cell }, sample) => theShot(sample).ember === cell,
  mustPass: ({ cell }, sample) => followed(sample).shot.ember === cell,

  soFar({ fault, exitCannon, turns }, sample) {
    const shot = theShot(sample);
    const { result } = flightOf(sample, earlier(sample), shot.cannon);
    if (fault === "back") return result === "back" && shot.result !== "back";
    if (fault === "turns")
      return turns === turnsAmong(sample, earlier(sample), shot.cannon) && turns !== shot.turns;
    const isAllowed = fault === "loose" ? shot.among.includes(result) : ["out", result].includes(shot.result);
    return result === exitCannon && !isAllowed;
  },
  missesEmber: ({ cell, isDetour }, sample) => hasEmberThatMatters(sample, isDetour, cell),

  simplest: (values, sample) => shotsShown(sample).length === 1 && areSimplest(values, sample),
  simplestForAll: (values, sample) =>
    areSame(values.cannons, sample.page.picture.cannons) && areSimplest(values, sample),
  pairs: (values, sample) =>
    shotFrom(sample, values.cannon).among.includes(values.exitCannon) && comesOutAt(values, sample),
  comesOut: (values, sample) =>
    hasCount(values, sample) &&
    comesOutAt(values, sample) &&
    turnsAmong(sample, allPosts(sample), values.cannon) === values.turns,
  atMirrors: ({ cannon, cells, count, turns }, sample) =>
    count === cells.length &&
    areSame(cells, mirrorsMet(sample, cannon)) &&
    turns === turnsAmong(sample, allPosts(sample), cannon),

  mindMirrors: ({ cells, count }, sample) =>
    count === cells.length &&
    cells.every((cell) =>
      sample.page.picture.cannons.some((from) => mirrorsMet(sample, from).includes(cell)),
    ),
  turnsToGo({ goal, turns, isStarted, exitCannon }, sample) {
    const { from, shot } = followed(sample);
    const { before, rest } = wayFrom(sample, from);
    const { result } = flightOf(sample, allPosts(sample), from);
    const endsSo = {
      loose: shot.among?.includes(result),
      counted: isExit(result) && shot.turns === before.length + turns,
      back: result === "back",
      other: result === exitCannon && shot.result !== "out",
    }[goal];
    return (
      endsSo && isStarted === before.length > 0 && turns === rest.filter(({ how }) => how === "turn").length
    );
  },

  marksMislead({ cell, isCount, turns }, sample) {
    const [shot, posts] = [theShot(sample), theoryOf(sample.view)];
    const isWrong = isCount
      ? turns === turnsAmong(sample, posts, shot.cannon) && turns !== shot.turns
      : !flightOf(sample, posts, shot.cannon).path.includes(shot.ember) && shot.ember !== undefined;
    return isWrong && meets(sample.view, posts, shot.cannon, cell);
  },
};
