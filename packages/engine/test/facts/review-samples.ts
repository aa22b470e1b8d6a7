// The reviews of small games that were won, lost or given up, by players with messy marks.

import { range } from "../../src/core/numbers.ts";
import { Random } from "../../src/core/random.ts";
import { ok, unwrap } from "../../src/core/result.ts";
import { cannonsOf, cellsOf } from "../../src/fireball/geometry.ts";
import { mostPosts, rangeOf } from "../../src/fireball/post-count.ts";
import { explain } from "../../src/fireball/reasoning/explain.ts";
import { findHabit, pageOfHabit } from "../../src/fireball/review/habit.ts";
import { findCertainty, reviewShot } from "../../src/fireball/review/review.ts";
import { subjectCalled, YOU } from "../../src/fireball/review/subject.ts";
import { luckyWinInFog } from "../../src/fireball/review/takeaway.ts";
import { pageOfVerdict } from "../../src/fireball/review/verdict-page.ts";
import { walkThrough } from "../../src/fireball/review/walkthrough.ts";
import { knownShot } from "../../src/fireball/shots.ts";
import { Meter } from "../../src/fireball/solver/meter.ts";
import { proofPages, takeawayPages } from "../../src/play/review/pages.ts";
import { mark, puzzleOf } from "../games.ts";
import { begunGame, samplesOf } from "./samples.ts";
import { flightOf } from "./shots.ts";

/** The puzzle of `begunGame`, which a store shows only when the game is over. */
export function puzzleFor(seed, more = {}) {
  const { revealed, rules, size, postCount } = unwrap(begunGame(seed).play({ kind: "give-up" }));
  return puzzleOf(revealed.posts, { rules, size, ...rangeOf(postCount), ...more });
}

/** Gives up, or answers: rightly, with a post too few or too many, or at random. */
function finish(store, posts, random) {
  const { size, postCount, marks } = store.view;
  const stray = random.sample(cellsOf(size), mostPosts(postCount));
  const answer = [posts, posts, posts, posts.slice(1), [...posts, stray[0]], stray, []][random.integer(0, 6)];
  store.play(mark([...marks.post, ...marks.maybe], null));
  store.play(mark(answer));
  if (!store.play({ kind: "answer" }).ok) unwrap(store.play({ kind: "give-up" }));
}

/** The sample of a verdict or a habit is of the board before the `shot`. */
function* reviewOf(seed, subject) {
  const [store, random] = [begunGame(seed), new Random(`review ${seed}`)];
  const { marks, shots, size } = store.view;
  const { posts } = puzzleFor(seed);
  finish(store, posts, random);
  const { view } = store;

  const unfired = cannonsOf(size).filter((cannon) => knownShot(shots, cannon) === null);
  const contexts = [
    ...shots.map((shot, at) => ({ ...view, marks, shots: shots.slice(0, at), shot })),
    ...random.sample(unfired, 3).map((cannon) => ({ ...view, marks, shot: flightOf(view, posts, cannon) })),
  ];
  const judged = contexts.map((context) => reviewShot(context, new Meter()));
  for (const [at, context] of contexts.entries())
    yield* samplesOf(context, [pageOfVerdict(context, judged[at], subject)], { shot: context.shot });

  const reviews = judged.slice(0, shots.length);
  const certainty = findCertainty(view, new Meter());
  const { picture } = luckyWinInFog(view, certainty, subject) ?? {};
  const lessons = takeawayPages(
    view,
    contexts.slice(0, shots.length),
    reviews.map(ok),
    ok(certainty),
    subject,
  );
  yield* samplesOf(
    view,
    lessons.filter(({ said }) => !said[0].id.startsWith("habits.")).map((page) => ({ ...page, picture })),
  );

  // A habit is drawn on the board before its shot. Any shot may be a game's example.
  for (const [at, context] of contexts.entries()) {
    const habit = findHabit([{ context, review: judged[at] }]);
    if (habit) yield* samplesOf(context, [pageOfHabit(habit, subject)], { shot: context.shot });
  }

  const walkthrough = walkThrough(view, posts, new Meter());
  const found = walkthrough.flatMap((each) => each.posts);
  yield* samplesOf(
    view,
    walkthrough.map(({ page }) => page),
    { found },
  );

  const explanation = explain(view);
  yield* samplesOf(view, proofPages(view, ok(explanation)).slice(-1), { found: explanation.posts });
}

/** Their walkthroughs end in a post that only counting shows, or with other layouts left. */
const RARE_SEEDS = [486, 491, 505];

export function* reviewSamples(subject = null, games = 240) {
  for (const seed of [...range(1, games), ...RARE_SEEDS])
    yield* reviewOf(seed, subject ?? (seed % 5 === 0 ? subjectCalled("Red") : YOU));
}
