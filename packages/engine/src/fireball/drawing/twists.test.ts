import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldOf, fits, fly, isExit, wayOut } from "../flight.ts";
import { add, cellAt, stepBetween } from "../geometry.ts";
import { endsOf, knownShot } from "../shots.ts";
import { givenShots } from "../state.ts";
import { twistOfDay } from "../twists/book.ts";
import { TWIST_KINDS, twistsOf } from "../twists/twists.ts";
import { draw, faultOf, postsOf, postsOfRoute } from "./drawing.ts";
import { Finger } from "./finger.ts";

const board = (more = {}) => ({ rules: "fireball", size: 8, posts: [], empties: [], ...more });
const MIRROR = { mirrors: { F5: "\\" } };
const STRAIGHT = { cannon: "left-5", result: "out" };

test.each(TWIST_KINDS.map((twists, weekday) => ({ twists, weekday })))(
  "with $twists, each ball's true route is accepted, and marks only true posts",
  ({ twists, weekday }) => {
    const halfSolved = fc
      .nat(99)
      .map((week) =>
        twistOfDay(new Date(Date.UTC(2027, 0, 4 + 7 * week + weekday)).toISOString().slice(0, 10)),
      )
      .chain((riddle) => fc.tuple(fc.constant(riddle), fc.subarray([...riddle.posts])));
    fc.assert(
      fc.property(halfSolved, ([riddle, posts]) => {
        const shots = givenShots(riddle);
        expect(twistsOf({ ...riddle, shots })).toEqual(twists);
        const marked = board(fieldOf(riddle, posts));
        for (const cannon of endsOf(shots)) {
          const [shot, way] = [knownShot(shots, cannon), wayOut(riddle, cannon)];
          const finger = new Finger(marked, draw(marked, shot, []));
          for (const point of way) finger.moveTo(point);
          const { drawing } = finger;
          expect(drawing).toMatchObject({ points: way, obstacle: null });
          expect(riddle.posts).toEqual(expect.arrayContaining(drawing.ghosts));
          // A ball that is turned back at the edge, or between two posts, is finished with a tap.
          const [before, last] = way.slice(-2);
          const ahead = last && cellAt(add(last, stepBetween(before, last)));
          if (!isExit(fly(riddle, cannon).result) && !riddle.posts.includes(ahead)) continue;
          const found = postsOf(marked, drawing);
          expect(faultOf(marked, drawing)).toBeNull();
          expect(riddle.posts).toEqual(expect.arrayContaining(found));
          expect(fits(fieldOf(riddle, [...posts, ...found]), shot)).toBe(true);
        }
      }),
      { numRuns: 10 },
    );
  },
);

test.each([
  [MIRROR, { cannon: "left-5", result: "bottom-F" }, "F5", "bottom-F", []],
  [MIRROR, { ...STRAIGHT, turns: 1 }, "F5 F7", "left-7", ["G8"]],
  [{}, { ...STRAIGHT, turns: 1 }, "C5", "top-C", ["D6"]],
  [{}, { ...STRAIGHT, turns: 1 }, "E5", "bottom-E", ["F4"]],
  [{}, { ...STRAIGHT, among: ["top-A", "top-C"] }, "C5", "top-C", ["D6"]],
  [{}, { cannon: "left-5", result: "back", ember: "C6" }, "C5 C7", null, ["D4", "C8"]],
])("with %j, %j by %s to %s marks %j", (more, shot, cells, exit, posts) => {
  expect(postsOfRoute(board(more), shot, cells.split(" "), exit).value).toEqual(posts);
});

test.each([
  [MIRROR, STRAIGHT, "G5", "right-5", "The mirror on F5 turns the ball here."],
  [MIRROR, STRAIGHT, "F5", "top-F", "The mirror on F5 turns the ball here."],
  [MIRROR, STRAIGHT, "D5", "top-D", "That takes a post on E6, but no post stands on or beside a mirror."],
  [MIRROR, { ...STRAIGHT, result: "back" }, "F5", null, "a post on F6, but no post stands on or beside"],
  [MIRROR, { ...STRAIGHT, turns: 1 }, "F5", "bottom-F", "turned once at a post, but this route has no such"],
  [{}, { ...STRAIGHT, turns: 0 }, "C5", "top-C", "never turned at a post, but this route has 1 such turn."],
  [{}, { ...STRAIGHT, turns: 1 }, "C5 C3", null, "The ball from left-5 came out, so no post stopped it."],
  [{}, { ...STRAIGHT, turns: 1, ember: "D5" }, "C5", "top-C", "That route misses this ball's ember, on D5."],
  [{}, { ...STRAIGHT, result: "back", ember: "C6" }, "E5", null, "misses this ball's ember, on C6."],
  [{}, { ...STRAIGHT, among: ["top-A"] }, "C5", "top-C", "does not come out at another loose end."],
])("with %j, %j by %s to %s is refused: %s", (more, shot, cells, exit, reason) => {
  expect(postsOfRoute(board(more), shot, cells.split(" "), exit).message).toContain(reason);
});
