import fc from "fast-check";
import { expect, test } from "vitest";
import { EXACT_AND_FOG } from "../../../test/arbitraries.ts";
import { chanceThat, fittingLayouts } from "../../../test/brute-force.ts";
import { fire, fireballView, puzzleOf } from "../../../test/games.ts";
import { fly, flyAll } from "../flight.ts";
import { cannonsOf, cellsOf } from "../geometry.ts";
import { knownShot } from "../shots.ts";
import { Meter } from "../solver/meter.ts";
import { whatWouldHappen } from "../wording.ts";
import { findCertainty, reviewShot } from "./review.ts";
import { describeTakeaway, pageOfVerdict } from "./review-wording.ts";

function factsOf(position) {
  const layouts = fittingLayouts(position);
  const resultsOf = (cannon) => layouts.map((posts) => fly({ ...position, posts }, cannon).result);
  const shareOf = ({ cannon, result }) =>
    chanceThat(position, layouts, (posts) => fly({ ...position, posts }, cannon).result === result);
  const bitsOf = (cannon) =>
    [...new Set(resultsOf(cannon))]
      .map((result) => shareOf({ cannon, result }))
      .reduce((bits, share) => bits - share * Math.log2(share), 0);
  const answers = new Set(
    layouts.map((posts) =>
      flyAll({ ...position, posts })
        .map(({ result }) => result)
        .join(),
    ),
  );
  return { layouts, shareOf, bitsOf, isSettled: answers.size === 1 };
}

/** Checks each claim whose words are in a text, and remembers which were made. */
function checker() {
  const [known, made] = [new Set(), new Set()];
  const check = (text, claims) => {
    expect(text.split(" ").length, text).toBeLessThanOrEqual(40);
    for (const [words, isTrue] of Object.entries(claims)) {
      known.add(words);
      const match = text.match(new RegExp(words));
      if (match === null) continue;
      made.add(words);
      expect(isTrue(...match.slice(1)), text).toBe(true);
    }
  };
  return { check, neverMade: () => [...known].filter((words) => !made.has(words)) };
}

test.each(EXACT_AND_FOG)(
  "each kind of verdict on a shot is true, whatever the player had marked, $where",
  ({ positions }) => {
    const { check, neverMade } = checker();
    const strays = fc.shuffledSubarray([...cellsOf(4)], { maxLength: 2 });
    fc.assert(
      fc.property(positions(5, 2, 4), strays, ({ posts, ...position }, stray) => {
        const { shareOf, bitsOf, isSettled } = factsOf(position);
        const marks = { post: stray.slice(1), maybe: stray.slice(0, 1), empty: [] };
        for (const cannon of cannonsOf(position.size).filter((other) => !knownShot(position.shots, other))) {
          const shot = fly({ ...position, posts }, cannon);
          const context = { ...position, marks, shot };
          const byMarks = fly({ ...position, posts: stray }, cannon).result;
          const review = reviewShot(context, new Meter());
          expect(review.chance).toBeCloseTo(shareOf(shot), 10);
          check(pageOfVerdict(context, review).text, {
            "settled the answer": () => isSettled,
            "easy to guess": () => shareOf(shot) >= 0.9,
            "likeliest result": () => shareOf(shot) > 0.5,
            "(\\S+) was better": (better) => bitsOf(better) > bitsOf(cannon),
            "your marks|your maybe": () => stray.length > 0,
            "By your marks the ball would ([^,]+)": (would) => would === whatWouldHappen(byMarks),
            "so it did": () => byMarks === shot.result,
            "not the whole story": () => byMarks !== shot.result,
          });
        }
      }),
      { numRuns: 40, seed: 18 },
    );
    expect(neverMade()).toEqual([]);
  },
);

test.each(EXACT_AND_FOG)("each kind of lesson is true, $where", ({ positions }) => {
  const { check, neverMade } = checker();
  fc.assert(
    fc.property(positions(5, 2, 6), fc.constantFrom("solved", "gave-up"), (position, ending) => {
      const { layouts, bitsOf, isSettled } = factsOf(position);
      const after = (count) => ({ ...position, shots: position.shots.slice(0, count) });
      const marks = { post: [], maybe: [], empty: [] };
      const reviews = position.shots.map((shot, at) =>
        reviewShot({ ...after(at), marks, shot }, new Meter()),
      );
      const view = { ...position, ending, shotsLeft: null };
      check(describeTakeaway(view, reviews, findCertainty(position, new Meter())), {
        "left one answer|proved the answer": () => isSettled,
        "proved (?:a post|posts) on ([^.]+)": (cells) =>
          cells.match(/[A-L]\d+/g).every((cell) => layouts.every((layout) => layout.includes(cell))),
        "(\\S+) would have (?:been a good|helped)": (cannon) => bitsOf(cannon) > 0,
        "not certain: (\\d+) other": (others) => !isSettled && Number(others) === layouts.length - 1,
        "certain after shot (\\d+)": (count) => factsOf(after(Number(count))).isSettled,
        "At shot (\\d+), (\\S+) .* than (\\S+)\\.": (number, better, fired) => {
          const before = factsOf(after(number - 1));
          return before.bitsOf(better) > before.bitsOf(fired);
        },
      });
    }),
    { numRuns: 120, seed: 18 },
  );
  expect(neverMade()).toEqual([]);
});

test("after giving up in fog, the proved posts are not taken for all of them", () => {
  const puzzle = puzzleOf(["C3"], { postRange: { min: 1, max: 2, weights: [1, 1] } });
  const view = fireballView(puzzle, fire("top-B"), { kind: "give-up" });
  expect(describeTakeaway(view, [], { layouts: 60, certain: ["C3"], nextCannon: "top-F" })).toBe(
    "Your shots had already proved a post on C3, but there could have been more. A good next shot would have been top-F.",
  );
});
