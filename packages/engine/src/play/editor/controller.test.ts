import { expect, test } from "vitest";
import { controlled, newRun } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { parseFireballOptions } from "../../fireball/options.ts";
import { EditorController } from "./controller.ts";

function editing(options, memory) {
  const editor = controlled(EditorController, {
    request: unwrap(parseFireballOptions(options)),
    memory,
    saves: newRun().run.saves,
  });
  editor.finish();
  return editor;
}
const resize = (size) => ({ kind: "resize", size });

test("posts that a smaller board hides return when it grows", () => {
  const { act } = editing({ size: "12", layout: "B2 L12 F9" });
  expect(act(resize(4)).scene.options.layout).toEqual("B2");
  expect(act(resize(12)).scene.options.layout).toEqual("B2,F9,L12");
});

test("clearing the posts can be undone", () => {
  expect(editing({ layout: "B2 F9" }).act("clear-posts", "undo").scene.options.layout).toEqual("B2,F9");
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

test("the scene's options and memory bring back the hidden posts", () => {
  const { options, memory } = editing({ size: "12", layout: "B2 L12" }).act(resize(4)).scene;
  expect(editing(options, memory).act(resize(12)).scene.options.layout).toBe("B2,L12");
});

test("the scene's options and memory bring back the same riddle", () => {
  const sharedBy = ({ game, finish, act }) => {
    while (game.isThinking) finish();
    return act("share").scene;
  };
  const first = editing({ size: "6", layout: "B2 E4" });
  first.act("make-riddle");
  const { options, memory, sharing } = sharedBy(first);
  expect(sharedBy(editing(options, memory))).toMatchObject({ isRiddle: true, sharing });
});
