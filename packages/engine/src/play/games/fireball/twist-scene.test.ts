import { expect, test } from "vitest";
import { pictureOf } from "../../../fireball/pictures/picture.ts";
import { openingState, playFireball } from "../../../fireball/state.ts";
import { twistNotation } from "../../../fireball/twists/notation.ts";
import { toggleLane, viewFireball } from "../../../fireball/view.ts";
import { sceneOfPicture } from "./board-scene.ts";
import { markedScene } from "./marked-scene.ts";
import { sentenceOn } from "./sentence.ts";
import { describeWrongTry } from "./wrong-try.ts";

const MIRROR = "6 B2 slash E5 left-5 top-B";
const COUNTS = "5 C3 top-B counted top-D counted top-A counted";
const TANGLE = "6 B3 E4 top-A tangled right-3 tangled top-B";

const opened = (text) => openingState(twistNotation.readPuzzle(text).value);
const mark = (state, cells, mark = "post") => playFireball(state, { kind: "mark", cells, mark });
const viewOf = (text, ...posts) => viewFireball(mark(opened(text), posts).value);
const sceneOf = (text, ...posts) => markedScene({ view: viewOf(text, ...posts), tried: null, sketch: null });
const markersOn = ({ cannons }) =>
  Object.fromEntries([...cannons].flatMap(([cannon, { marker }]) => (marker ? [[cannon, marker]] : [])));

test("a mirror and its nine cells are on the board, in a picture too", () => {
  for (const { cells } of [sceneOf(MIRROR).board, sceneOfPicture(viewOf(MIRROR), pictureOf(""))]) {
    expect([...cells.values()].filter(({ isBarred }) => isBarred)).toHaveLength(9);
    expect(cells.get("E5")).toMatchObject({ mirror: "/", label: "E5, mirror from bottom left to top right" });
    expect(cells.get("D4").label).toBe("D4, unmarked, next to a mirror");
  }
});

test.each([
  ["E5", "post", "No post can stand on E5: a mirror is there."],
  ["D4", "maybe", "No post can stand on D4: it is next to a mirror."],
])("%s is refused as a %s", (cell, kind, message) => {
  expect(mark(opened(MIRROR), ["A1", cell], kind).message).toBe(message);
});

test("a lane bends at a mirror, and its shaded cells get no mark", () => {
  expect(toggleLane(viewOf(MIRROR), "left-5").cells).toEqual(["A5", "B5", "C5", "E3", "E2", "E1"]);
});

test("a ball that came back shares a sign with its ember, and two embers share a cell", () => {
  const { board, shots } = sceneOf("5 C3 top-C C1 left-1 C1 left-3");
  expect(markersOn(board)).toMatchObject({ "top-C": { kind: "back", pair: 1 }, "left-1": { pair: 2 } });
  expect(markersOn(board)["left-3"]).toEqual({ kind: "back" });
  expect(board.cells.get("C1")).toMatchObject({
    embers: [1, 2],
    label: "C1, unmarked, ember of top-C, ember of left-1",
  });
  expect(shots[0].text).toBe("top-C → back, ember on C1");
});

test("a counted ball shows its count, and not its exit", () => {
  const { board } = sceneOf(COUNTS);
  expect(Object.keys(markersOn(board))).toEqual(["top-A", "top-B", "top-D"]);
  expect(board.cannons.get("top-B")).toMatchObject({
    marker: { kind: "counted", turns: 1 },
    labels: { post: "Try top-B, 1 turn" },
  });
});

test("a count stands for its ball in a sentence, unless another ball has the same", () => {
  const pieces = ["top-A", "top-B"].map((cannon) => ({ text: cannon, cannon }));
  const parts = sentenceOn(sceneOf(COUNTS).board, { text: "", pieces });
  expect(parts.map(({ isSignShared }) => isSignShared)).toEqual([false, true]);
});

test("two loose ends become a pair with one line, and count as one shot", () => {
  const { board, words } = sceneOf(TANGLE, "E4");
  expect(markersOn(board)).toMatchObject({
    "top-A": { kind: "loose" },
    "top-F": { kind: "entry" },
    "right-3": { kind: "exit" },
  });
  expect(board.paths.filter(({ kind }) => kind === "guess")).toHaveLength(1);
  expect(words.shots).toBe("1 of 3 shots explained");
});

test("a joined end keeps its name in a sentence", () => {
  const pieces = [{ text: "top-F", cannon: "top-F" }];
  expect(sentenceOn(sceneOf(TANGLE, "E4").board, { text: "", pieces })).toMatchObject([
    { marker: { kind: "entry" }, isSignShared: true },
  ]);
});

test("joining a second pair leaves the first its sign", () => {
  const signWith = (...posts) => markersOn(sceneOf(TANGLE, ...posts).board)["top-F"];
  expect(signWith("E4", "B3")).toEqual(signWith("E4"));
});

test.each([
  ["5 C3 top-C C2", ["C2"], "top-C left an ember on C2, but with your marks it would miss that cell."],
  ["5 C3 top-B counted", ["E5"], "top-B turned once at a post, but with your marks it would turn at none."],
  ["5 C3 top-B counted", ["B3"], "top-B came out somewhere else, but with your marks it would come back."],
  [TANGLE, ["E4", "D6"], "another loose end, but with your marks it would come out at bottom-A."],
])("a wrong try at %s with %j says what it misses", (text, posts, reason) => {
  expect(describeWrongTry(viewOf(text, ...posts))).toContain(reason);
});

test("the position is spoken with its rule and its mirrors", () => {
  expect(sceneOf(MIRROR).words.spoken).toMatch(
    /A mirror turns a ball\..* The mirror on E5 runs from bottom left/,
  );
});

test("two loose ends that face each other stay loose until their lane is marked empty", () => {
  const start = opened("6 B3 E4 top-A tangled right-3 tangled left-6 tangled");
  const sceneAt = (state) => markedScene({ view: viewFireball(state), tried: null, sketch: null });
  expect(markersOn(sceneAt(start).board)["left-6"]).toEqual({ kind: "loose" });
  expect(sceneAt(start).words.shots).toBe("0 of 3 shots explained");

  const cleared = playFireball(start, toggleLane(viewFireball(start), "left-6")).value;
  expect(markersOn(sceneAt(cleared).board)["left-6"]).toMatchObject({ kind: "exit" });
  expect(sceneAt(cleared).words.shots).toBe("1 of 3 shots explained");
  expect(sceneAt(mark(start, ["B3", "E4"]).value).words.shots).toBe("3 of 3 shots explained");
});
