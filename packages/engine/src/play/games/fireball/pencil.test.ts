import { expect, test } from "vitest";
import { controlled, fire, mark, newRun } from "../../../../test/games.ts";
import { INWARD, pointOfCell } from "../../../fireball/geometry.ts";
import { twistNotation } from "../../../fireball/twists/notation.ts";
import { TWIST } from "../twist/definition.ts";
import { FireballController } from "./controller.ts";
import { parseCommand } from "./typed-commands.ts";

/** left-5 comes out at left-7, top-G comes back, and top-A and left-1 go straight through. */
function playing() {
  const game = controlled(FireballController, newRun().fireball({ layout: "D4 D8 G7", size: "8" }));
  game.act(fire("left-5"), fire("top-G"), fire("top-A"), fire("left-1"));
  return game;
}
const begin = (cannon) => ({ kind: "begin-route", cannon });
const drag = (...cells) => cells.map((cell) => ({ kind: "drag", to: pointOfCell(cell) }));
const keep = (tool = "post") => ({ kind: "keep-route", tool });
const ghostsOf = ({ scene }) =>
  [...scene.board.cells.values()].filter(({ ghost }) => ghost).map(({ cell, ghost }) => `${cell} ${ghost}`);

test("a route's ghosts are kept as one move, which is no help", () => {
  const { act, match } = playing();
  expect(ghostsOf(act(begin("left-5"), ...drag("C5", "C7", "A7")))).toEqual(["D4 bend", "D8 bend"]);
  expect(act(keep()).scene.board.route).toBeNull();
  expect([match.store.view.marks.post, match.store.getSnapshot().isAssisted]).toEqual([["D4", "D8"], false]);
  act("undo");
  expect(match.store.view.marks.post).toEqual([]);
});

test("a route can start at its exit, and be kept as maybes", () => {
  const { act, match } = playing();
  act(begin("left-7"), ...drag("C7", "C5", "A5"), keep("maybe"));
  expect(match.store.view.marks).toEqual({ post: [], maybe: ["D4", "D8"], empty: [] });
});

test("a ball that came back is stopped by a ghost straight ahead", () => {
  const steps = Array(6).fill({ kind: "steer", direction: INWARD.top });
  expect(ghostsOf(playing().act(begin("top-G"), ...steps))).toEqual(["G7 stop"]);
});

test("that ghost waits until the finger rests, and stays while it trembles", () => {
  const { act } = playing();
  const passing = { ...drag("G6")[0], isPassing: true };
  expect(ghostsOf(act(begin("top-G"), passing))).toEqual([]);
  expect(ghostsOf(act(...drag("G6"), passing))).toEqual(["G7 stop"]);
});

test.each(["drop-route", "paths"])("%s ends a route and marks nothing", (kind) => {
  const { act, match } = playing();
  act(begin("left-5"), ...drag("C5", "C7"), kind, keep());
  expect(match.store.view.marks.post).toEqual([]);
});

test("a step of the finger that changes no ghost moves the line, and builds no scene", () => {
  const { act } = playing();
  const before = act(begin("left-5"), ...drag("C5"));
  expect(act(...drag("E5"))).toBe(before);
  expect(before.scene.board.route.latest.getSnapshot().points.at(-1)).toEqual(pointOfCell("E5"));
});

test("a passing finger's ghost shows at once, and the scene catches up when it rests", () => {
  const { act } = playing();
  const before = act(begin("left-5"), ...drag("C5"));
  expect(act({ ...drag("C6")[0], isPassing: true })).toBe(before);
  expect(before.scene.board.route.latest.getSnapshot().ghosts).toEqual(["D4"]);
  expect(ghostsOf(act(...drag("C6")))).toEqual(["D4 bend"]);
});

test("a passing finger's ghost shows at once that it spoils a shot", () => {
  const passing = drag("A5", "A6").map((move) => ({ ...move, isPassing: true }));
  const { scene } = playing().act(begin("left-5"), ...passing);
  expect(scene.board.cannons.get("top-A").fit).toBe("contradicted");
});

test("drawing a bounce there and back marks nothing, and says where to end", () => {
  const home = { kind: "drag", to: { column: 6, row: -1 } };
  const { notice } = playing().act(begin("top-G"), ...drag("G6"), home, keep());
  expect(notice.text).toContain("end where it is stopped");
});

test("a refused bend names its obstacle, and letting go there says why nothing is marked", () => {
  const { act } = playing();
  const reason = "That takes a post on D4, which you have marked empty.";
  const { scene } = act(mark(["D4"], "empty"), begin("left-5"), ...drag("C5", "C7"));
  expect(scene.board.route.obstacle).toEqual({ reason, cell: "D4" });
  expect(act(keep()).notice.text).toBe(reason);
});

test("a shot that a ghost would spoil shows it at once", () => {
  const { scene } = playing().act(begin("top-G"), ...drag("G1"));
  expect(scene.board.cannons.get("left-1").fit).toBe("contradicted");
  expect(scene.board.paths.find(({ cannon }) => cannon === "left-1").kind).toBe("clash");
});

test("an explained shot keeps its line, and the cells that it needs clear are tinted", () => {
  const { board } = playing().scene();
  expect(board.paths.map(({ cannon }) => cannon)).toEqual(["top-A", "left-1"]);
  expect(["B6", "C6"].map((cell) => board.cells.get(cell).isTinted)).toEqual([true, false]);
});

test("a route can be drawn while a hint is open", () => {
  const { act, finish } = playing();
  act({ kind: "hint", isSure: true });
  finish();
  const drawn = act(begin("left-5"), ...drag("C5", "C7"));
  expect([drawn.scene.hint !== null, ghostsOf(drawn)]).toEqual([true, ["D4 bend"]]);
});

test.each([
  ["route left-5 C5 C7 left-7", "left-5", ["D4", "D8"]],
  ["route top-G G6", "top-G", ["G7"]],
  ["route l5 c5 c7 l7", "left-5", ["D4", "D8"]],
  ["route top-L l9", "top-L", ["L10"]],
  ["route left-5 C5 C6 left-6", "left-5", []],
])("on the largest board, %s after firing %s marks %j", (line, cannon, posts) => {
  const { act, match } = controlled(
    FireballController,
    newRun().fireball({ layout: "D4 D8 G7 L10", size: "12" }),
  );
  act(fire(cannon), ...parseCommand(line, 12, () => "").value);
  expect(match.store.view.marks.post).toEqual(posts);
});

test("a route can be drawn on from the tip of a line", () => {
  const along = [{ column: -1, row: 4 }, ...["A5", "B5", "C5"].map(pointOfCell)];
  expect(ghostsOf(playing().act({ ...begin("left-5"), along }, ...drag("C6")))).toEqual(["D4 bend"]);
});

function twisted(text) {
  const puzzle = twistNotation.readPuzzle(text).value;
  return controlled(FireballController, newRun().run.matches.lesson(TWIST, puzzle));
}

test("the other end of a tangled ball is not a shot that its route spoils", () => {
  // With no marks, left-5 runs straight across to the loose end right-5.
  const { act, events } = twisted("8 D4 F6 H1 left-5 tangled right-5 tangled");
  const { board } = act(begin("left-5"), ...drag("C5", "C8")).scene;
  expect(events.at(-1).speech).not.toContain("spoils");
  expect(board.cannons.get("right-5").fit).not.toBe("contradicted");
  expect(board.paths).toEqual([]);
});

test("letting go of a bounce that misses its ember keeps its bends, and says what is wrong", () => {
  const { act, match } = twisted("8 D4 C8 H1 left-5 C7");
  const { notice } = act(begin("left-5"), ...drag("C5", "C6"), keep());
  expect([match.store.view.marks.post, notice.text]).toEqual([
    ["D4"],
    "That route misses this ball's ember, on C7.",
  ]);
});

test("a bounce that is drawn to its stop is kept with no complaint", () => {
  const { act, match } = playing();
  const { notice } = act(begin("top-G"), ...drag("G6"), keep());
  expect([match.store.view.marks.post, notice]).toEqual([["G7"], null]);
});

test("trying a loose end says once where the marks would take it", () => {
  const { act } = twisted("6 B3 E4 top-A tangled right-3 tangled top-B");
  expect(act({ kind: "try", cannon: "top-A" }).notice.text.match(/bottom-A/g)).toHaveLength(1);
});
