import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { fly, wayOut } from "../flight.ts";
import { cannonsOf, cellAt, cellsOf, INWARD, pointOfCell } from "../geometry.ts";
import { cellsKeptClear, draw, postsOf, postsOfRoute, steer } from "./drawing.ts";
import { Finger } from "./finger.ts";

const board = (marks = {}) => ({ rules: "fireball", size: 8, posts: [], empties: [], ...marks });
const U_TURN = { cannon: "left-5", result: "left-7" };
const BOUNCE = { cannon: "top-G", result: "back" };

/** A real ball that enters the board, and comes out or meets a post head-on, with the posts that it meets. */
const flights = fc
  .record({
    rules: fc.constantFrom("fireball", "black-box"),
    posts: fc.noBias(fc.shuffledSubarray([...cellsOf(10)], { minLength: 4, maxLength: 8 })),
    cannon: fc.constantFrom(...cannonsOf(10)),
  })
  .map(({ cannon, ...rest }) => {
    const field = { size: 10, ...rest };
    const way = wayOut(field, cannon);
    const { result } = fly(field, cannon);
    const ahead = way.slice(1).map((at, index) => ({
      at,
      cell: cellAt({ column: 2 * at.column - way[index].column, row: 2 * at.row - way[index].row }),
    }));
    const corners = ahead.filter(({ cell }, index) => way[index + 2] && cellAt(way[index + 2]) !== cell);
    const isDiagonalAhead = (post, { at, cell }) => {
      const distanceTo = ({ column, row }) =>
        Math.hypot(pointOfCell(post).column - column, pointOfCell(post).row - row);
      return distanceTo(pointOfCell(cell)) === 1 && distanceTo(at) < 2;
    };
    const headOn = result.includes("-") ? [] : field.posts.filter((post) => post === ahead.at(-1)?.cell);
    const met = field.posts.filter(
      (post) => corners.some((corner) => isDiagonalAhead(post, corner)) || headOn.includes(post),
    );
    const isDrawable = result.includes("-") || headOn.length > 0;
    const marked = board({ rules: field.rules, size: 10 });
    return { marked, shot: { cannon, result }, way, corners: corners.map(({ at }) => at), met, isDrawable };
  })
  .filter(({ isDrawable }) => isDrawable);

test("drawing a ball's true path marks exactly the posts that it meets", () => {
  fc.assert(
    fc.property(flights, ({ marked, shot, way, met }) => {
      const drawing = draw(marked, shot, way.slice(1));
      expect(drawing.obstacle).toBeNull();
      expect(postsOf(marked, drawing).sort()).toEqual(met.toSorted());
    }),
    { numRuns: 2000 },
  );
});

describe("a typed route", () => {
  test("marks the post at each bend", () => {
    expect(postsOfRoute(board(), U_TURN, ["C5", "C7"], "left-7").value).toEqual(["D4", "D8"]);
  });

  test("that ends on a cell marks the post straight ahead", () => {
    expect(postsOfRoute(board(), BOUNCE, ["G6"], null).value).toEqual(["G7"]);
  });

  test("needs no new post where the marks turn or stop the ball", () => {
    expect(postsOfRoute(board({ posts: ["D4"] }), U_TURN, ["C5", "C7"], "left-7").value).toEqual(["D8"]);
    expect(postsOfRoute(board({ posts: ["F7", "H7"] }), BOUNCE, ["G6"], null).value).toEqual([]);
  });

  test.each([
    [{ empties: ["D4"] }, U_TURN, "C5 C7", "left-7", "That takes a post on D4, which you have marked empty."],
    [{}, U_TURN, "H5 H7", "left-7", "At H5, that would take a post outside the board."],
    [{ posts: ["B4"] }, U_TURN, "C5 C7", "left-7", "The post on B4 turns the ball here."],
    [{ posts: ["B5"] }, U_TURN, "C5 C7", "left-7", "The post on B5 stops the ball here."],
    [{}, U_TURN, "C5", "bottom-C", "The other end of left-5 is left-7."],
    [{}, U_TURN, "C5", null, "The other end of left-5 is left-7."],
    [{}, U_TURN, "C5 D7", "left-7", "A ball flies along rows and columns."],
    [{}, U_TURN, "", "left-7", "The ball from left-5 goes straight into the board first."],
    [{}, BOUNCE, "G6", "top-G", "A route cannot double back."],
    [{}, BOUNCE, "G8", null, "At G8, that would take a post outside the board."],
    [{}, BOUNCE, "G5 E5 E3 F3", null, "That takes a post on G3, which would turn the ball sooner."],
    [{ rules: "black-box" }, BOUNCE, "G6", null, "The ball from top-G came back."],
  ])("with %j, %j by %s to %s is refused: %s", (marks, shot, cells, exit, reason) => {
    expect(postsOfRoute(board(marks), shot, cells.split(" ").filter(Boolean), exit).message).toContain(
      reason,
    );
  });
});

test("an arrow bends the line, and the opposite arrow takes the bend back", () => {
  const after = (...sides) =>
    sides.reduce((drawing, side) => steer(board(), drawing, INWARD[side]), draw(board(), U_TURN, []));
  expect(after("left", "left", "top").ghosts).toEqual(["C4"]);
  expect(after("left", "left", "top", "bottom")).toEqual(after("left", "left"));
});

describe("a finger", () => {
  function dragged(marked, shot, trail) {
    const finger = new Finger(marked, draw(marked, shot, []));
    for (const place of trail) finger.moveTo(place);
    return finger.drawing;
  }
  const through = (...cells) => cells.map(pointOfCell);
  const [START, END] = [4, 6].map((row) => ({ column: -1, row }));

  test("that wobbles by a third of a cell draws what it meant", () => {
    fc.assert(
      fc.property(flights, fc.string(), ({ marked, shot, way }, seed) => {
        const random = new Random(seed);
        const wobble = () => random.integer(-33, 33) / 100;
        const trail = way.map(({ column, row }) => ({ column: column + wobble(), row: row + wobble() }));
        expect(dragged(marked, shot, [...trail, way.at(-1)]).points).toEqual(way);
      }),
      { numRuns: 200 },
    );
  });

  test("that leaves out the corner cells of long legs draws what it meant", () => {
    const trail = [...through("B5", "C6", "B7"), END];
    expect(dragged(board(), U_TURN, trail).ghosts).toEqual(["D4", "D8"]);
  });

  test("that is so quick that only the corners are reported draws the same", () => {
    fc.assert(
      fc.property(flights, ({ marked, shot, way, corners }) => {
        expect(dragged(marked, shot, [...corners, way.at(-1)]).points).toEqual(way);
      }),
    );
  });

  test("that goes back along the line takes its bends back", () => {
    const drawing = dragged(board(), U_TURN, through("C5", "C7", "B7", "C7", "C5", "E5"));
    expect(drawing).toMatchObject({ ghosts: [], obstacle: null });
    expect(cellAt(drawing.points.at(-1))).toBe("E5");
  });

  test("that comes back to the start, by any way, keeps nothing", () => {
    expect(postsOf(board(), dragged(board(), U_TURN, [...through("D5", "D7"), START]))).toEqual([]);
  });

  test("is shown a refused bend, and goes on from wherever it touches the line again", () => {
    const marked = board({ empties: ["E4"] });
    expect(dragged(marked, U_TURN, through("D5", "D7")).obstacle.cell).toBe("E4");
    expect(dragged(marked, U_TURN, [...through("D5", "D7", "C5", "C7"), END]).ghosts).toEqual(["D4", "D8"]);
  });
});

test("the cells that a way needs clear are those where one more post would change it", () => {
  fc.assert(
    fc.property(flights, ({ marked, shot: { cannon, result }, way, met }) => {
      fc.pre(result.includes("-"));
      const field = { ...marked, posts: met };
      const changesIt = (cell) =>
        JSON.stringify(wayOut({ ...field, posts: [...met, cell] }, cannon)) !== JSON.stringify(way);
      expect(cellsKeptClear(field, cannon).sort()).toEqual(cellsOf(10).filter(changesIt).sort());
    }),
    { numRuns: 30 },
  );
});
