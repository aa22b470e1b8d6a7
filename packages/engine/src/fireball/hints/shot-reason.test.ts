import fc from "fast-check";
import { expect, test } from "vitest";
import { EXACT_AND_FOG } from "../../../test/arbitraries.ts";
import { chanceThat, fittingLayouts } from "../../../test/brute-force.ts";
import { fire, fireballView, puzzleOf } from "../../../test/games.ts";
import { fly } from "../flight.ts";
import { cannonsOf, cellsOf } from "../geometry.ts";
import { endsOf } from "../shots.ts";
import { analyse, countLayouts } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";
import { chooseShot } from "./choose-shot.ts";
import { shotHint } from "./shot-hint.ts";
import { pageOfShotReason } from "./shot-page.ts";
import { findShotReason } from "./shot-reason.ts";

const LONGEST_LEAD = "Weak shot. Its result was easy to guess. top-A was better.";

function reasonsOf(position) {
  const analysis = analyse(position, new Meter());
  return analysis.forecasts
    .filter(({ bits }) => bits > 0)
    .map((forecast) => findShotReason(position, analysis, forecast.cannon, forecast, new Meter()));
}

function claimsOf(position) {
  const layouts = fittingLayouts(position);
  const flight = (posts, cannon) => fly({ ...position, posts }, cannon);
  const takes = (posts, { cannon, result, path }) =>
    JSON.stringify(flight(posts, cannon)) === JSON.stringify({ cannon, result, path });
  const holds = (layout, path) => path.posts.every((post) => layout.includes(post)) && takes(layout, path);
  const shareWith = (cell) => chanceThat(position, layouts, (layout) => layout.includes(cell));
  const laneOf = (cannon) => flight([], cannon).path;

  function watches({ path, watched }) {
    expect(watched).not.toEqual([]);
    expect(watched.filter((cell) => shareWith(cell) === 0 || takes([...path.posts, cell], path))).toEqual([]);
  }
  function opensLanes(reason) {
    watches(reason);
    const seen = cellsOf(position.size).filter((cell) => !takes([cell], reason.path));
    const isAlong = (cannon) => laneOf(cannon).every((cell) => seen.includes(cell));
    expect(seen).toHaveLength(3 * position.size);
    expect(endsOf(position.shots).filter(isAlong)).toEqual([]);
    return cannonsOf(position.size).filter(isAlong);
  }
  return {
    hiding({ path, places, checked, hasMaybes }) {
      const marked = [...position.marks.maybe, ...position.marks.post];
      const beyondMarks = layouts
        .filter((layout) => marked.every((post) => layout.includes(post)))
        .map((layout) => layout.filter((post) => !marked.includes(post)));
      expect(beyondMarks).toContainEqual([]);
      expect(places).toEqual(beyondMarks.filter(({ length }) => length === 1).flat());
      expect(holds(marked, path)).toBe(true);
      expect(checked).toEqual(
        places.filter((cell) => flight([...marked, cell], path.cannon).result !== path.result),
      );
      expect(hasMaybes).toBe(position.marks.maybe.length > 0);
    },
    maybe({ maybe, path }) {
      const marked = [...position.marks.maybe, ...position.marks.post];
      expect(position.marks.maybe).toContain(maybe);
      expect([0, 1]).not.toContain(shareWith(maybe));
      expect(holds(marked, path)).toBe(true);
      expect(
        flight(
          path.posts.filter((post) => post !== maybe),
          path.cannon,
        ).result,
      ).not.toBe(path.result);
    },
    "two-answers"({ answers: [one, other] }) {
      const fits = (own, rival) =>
        layouts.some(
          (layout) => holds(layout, own.path) && !rival.ownPosts.some((post) => layout.includes(post)),
        );
      expect([fits(one, other), fits(other, one)]).toEqual([true, true]);
      expect(one.path.result).not.toBe(other.path.result);
    },
    "next-door"({ stopped, path, isLatest }) {
      expect(isLatest).toBe(position.shots.at(-1).cannon === stopped.cannon);
      expect(position.shots).toContainEqual({ cannon: stopped.cannon, result: stopped.result });
      expect(laneOf(stopped.cannon)).toContain(path.posts[0]);
      expect(["back", "hit", flight([], path.cannon).result]).not.toContain(path.result);
      expect(layouts.some((layout) => holds(layout, stopped) && holds(layout, path))).toBe(true);
    },
    "first-shot": opensLanes,
    "new-lanes": opensLanes,
    "inside-edge"(reason) {
      const corners = [cellsOf(position.size)[0], cellsOf(position.size).at(-1)];
      expect(
        opensLanes(reason)
          .flatMap(laneOf)
          .some((cell) => corners.includes(cell)),
      ).toBe(true);
    },
    "open-cells": watches,
    "past-post"(reason) {
      watches(reason);
      expect(Math.min(...reason.path.posts.map(shareWith))).toBe(1);
    },
    "past-likely-post"(reason) {
      watches(reason);
      expect(Math.min(...reason.path.posts.map(shareWith))).toBeGreaterThanOrEqual(0.7);
    },
  };
}

test.each(EXACT_AND_FOG)(
  "every kind of reason for a shot is true, and fits a page, whatever the player has marked, $where",
  ({ positions, isFog }) => {
    const met = new Set();
    let kinds = [];
    fc.assert(
      fc.property(
        positions(5, 3, 3),
        fc.shuffledSubarray([...cellsOf(4)], { maxLength: 5 }),
        ({ posts, ...shown }, stray) => {
          const maybe = [...new Set([posts[0], ...stray.slice(1, 3)])].filter((cell) => cell !== stray[0]);
          const position = { ...shown, marks: { post: stray.slice(0, 1), maybe, empty: [] } };
          const claims = claimsOf(position);
          kinds = Object.keys(claims).filter((kind) => isFog || kind !== "hiding");
          for (const reason of reasonsOf(position)) {
            met.add(reason.kind);
            claims[reason.kind](reason);
            const { text, plainText, picture } = pageOfShotReason(position.size, reason, "", LONGEST_LEAD);
            const drawn = [...picture.known.posts, ...picture.supposed.posts];
            for (const words of [text, plainText])
              expect(words.split(" ").length, words).toBeLessThanOrEqual(40);
            expect(picture.paths.length).toBeLessThanOrEqual(3);
            expect(picture.paths.flatMap(({ path }) => path).filter((cell) => drawn.includes(cell))).toEqual(
              [],
            );
          }
        },
      ),
      { numRuns: 120, seed: 18 },
    );
    expect([...met].sort()).toEqual(kinds.sort());
  },
);

function adviceAfter(posts, ...moves) {
  const view = fireballView(puzzleOf(posts), ...moves);
  return shotHint(view, countLayouts(view, new Meter()), chooseShot(view, new Meter()), new Meter());
}

test("the first shot's advice is one page that shades three lanes, with the count under details", () => {
  const { pages } = adviceAfter(["E5", "A9", "J9", "B1"]);
  expect(pages).toHaveLength(1);
  expect(pages[0].text).toMatch(/^Fire top-E\. A ball watches three lanes, here columns D to F\./);
  expect(pages[0].picture.shaded).toHaveLength(30);
  expect(pages[0].details).toContain("3,921,225 layouts");
});

test("after a bounce, the advice is to fire next door", () => {
  expect(adviceAfter(["E5", "A9", "J9", "B1"], fire("top-E")).text).toMatch(
    /^Fire top-F\. The last ball, next door, came back\./,
  );
});
