import { expect, test } from "vitest";
import { controlled, newRun } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { parseFireballOptions } from "../../fireball/options.ts";
import { EditorController } from "./controller.ts";

function editing(options, { saves } = newRun().run) {
  const editor = controlled(EditorController, {
    request: unwrap(parseFireballOptions(options)),
    saves,
  });
  editor.finish();
  return editor;
}
const postsIn = ({ board }) =>
  [...board.cells.values()].flatMap(({ cell, face }) => (face === "post" ? cell : []));
const resize = (size) => ({ kind: "resize", size });

test("posts that a smaller board hides return when it grows", () => {
  const { act } = editing({ size: "12", layout: "B2 L12 F9" });
  expect(postsIn(act(resize(4)).scene)).toEqual(["B2"]);
  expect(postsIn(act(resize(12)).scene)).toEqual(["B2", "F9", "L12"]);
});

test("clearing the posts can be undone", () => {
  expect(postsIn(editing({ layout: "B2 F9" }).act("clear-posts", "undo").scene)).toEqual(["B2", "F9"]);
});

test("a ninth post is refused", () => {
  const { notice } = editing({ layout: "A1 A3 A5 A7 C1 C3 C5 C7" }).act({ kind: "toggle", cell: "J9" });
  expect(notice.text).toBe("A puzzle has at most 8 posts.");
});

test("a puzzle is fair only if the shots allowed reach its par", () => {
  const { act, finish, scene } = editing({ layout: "C3 D6 I7 I10", shots: "3" });
  expect(scene().verdict.text).toMatch(/^Too few shots.*needs 4 shots/);
  act({ kind: "limit", shotLimit: null });
  finish();
  expect(scene().verdict.text).toMatch(/^Fair/);
});

test("the draft comes back, with its size, its shots and the posts that do not fit", () => {
  const { run } = newRun();
  editing({ size: "12", layout: "B2 L12", shots: "9" }, run).act(resize(4));
  const { scene, act } = editing({}, run);
  expect(scene()).toMatchObject({ size: 4, shotLimit: 9 });
  expect(postsIn(act(resize(12)).scene)).toEqual(["B2", "L12"]);
});

test.each([
  [{ layout: "C3" }, "10 × 10 · 1 post"],
  [{ size: "6" }, "6 × 6 · 0 posts"],
])("the options %j take the draft's place, and Undo brings it back", (options, subtitle) => {
  const { run } = newRun();
  editing({ layout: "B2 F9" }, run);
  const { scene, act } = editing(options, run);
  expect(scene().subtitle).toBe(subtitle);
  expect(postsIn(act("undo").scene)).toEqual(["B2", "F9"]);
});

test("each set of rules has its own draft", () => {
  const { run } = newRun();
  editing({ layout: "B2" }, run);
  editing({ rules: "black-box", layout: "C3" }, run);
  expect(postsIn(editing({}, run).scene())).toEqual(["B2"]);
  expect(postsIn(editing({ rules: "black-box" }, run).scene())).toEqual(["C3"]);
});

test("a damaged draft gives an empty board", () => {
  const { run } = newRun();
  run.storage.write("drafts/fireball", '{"size":99,"posts":["B2"],"shotLimit":null,"wantsRiddle":false}');
  expect(editing({}, run).scene().subtitle).toBe("10 × 10 · 0 posts");
});

test("the same riddle comes back", () => {
  const sharedBy = ({ game, finish, act }) => {
    while (game.isThinking) finish();
    return act("share").scene;
  };
  const { run } = newRun();
  const first = editing({ size: "6", layout: "B2 E4" }, run);
  first.act("make-riddle");
  const { sharing } = sharedBy(first);
  expect(sharedBy(editing({}, run))).toMatchObject({ isRiddle: true, sharing });
});

test("nothing is shared while the riddle is being made", () => {
  const { scene } = editing({ size: "6", layout: "B2 E4" }).act("make-riddle", "share");
  expect(scene).toMatchObject({ verdict: { text: "Thinking…" }, sharing: null, can: { share: false } });
});

test("a riddle of one shot is spoken of in the singular", () => {
  const { act, finish, scene } = editing({ layout: "C3" });
  act("make-riddle");
  finish();
  expect(scene().verdict.text).toBe("It makes a riddle with this one shot. Its grade is easy.");
});

test.each([
  [{ size: "6", layout: "B2 E4" }, [], "I hid 2 posts on a 6 × 6 board. Can you find them?"],
  [{ size: "6", layout: "B2 E4" }, ["make-riddle"], "I made a riddle with 2 hidden posts. Can you solve it?"],
])("a message from the editor says what it is: %j %j", (options, actions, words) => {
  const { game, act, finish } = editing(options);
  act(...actions);
  while (game.isThinking) finish();
  expect(act("share").scene.sharing.result).toEqual([`Tinderbox: ${words}`]);
});
