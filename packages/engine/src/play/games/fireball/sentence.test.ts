import { expect, test } from "vitest";
import { captioned } from "../../../fireball/pictures/picture.ts";
import { hintsMessages } from "../../../words/hints.ts";
import { sceneOfPicture } from "./board-scene.ts";
import { sentenceOn } from "./sentence.ts";

const SHOTS = [
  { cannon: "top-B", result: "left-2" },
  { cannon: "top-C", result: "back" },
  { cannon: "left-3", result: "back" },
];

function shown(message, cannons) {
  const page = captioned({ title: message, text: [message] }, { cannons });
  const board = sceneOfPicture({ size: 5, shots: SHOTS }, page.picture);
  return { board, names: sentenceOn(board, page).filter(({ isName }) => isName) };
}

const lookAt = (...cannons) => shown(hintsMessages.lookAtNamed({ cannons }), cannons).names;

test("a ball goes by its sign, and an unfired cannon by its name", () => {
  expect(lookAt("top-B", "top-E")).toMatchObject([
    { marker: { kind: "entry", pair: 1 } },
    { marker: null, text: "top-E" },
  ]);
});

test("a sign needs its name only where another in the picture looks the same", () => {
  expect(lookAt("top-C")).toMatchObject([{ isSignShared: false }]);
  expect(lookAt("top-C", "left-3")).toMatchObject([{ isSignShared: true }, { isSignShared: true }]);
});

test("the cells and the results that the words name stand out on the board", () => {
  const { board } = shown(hintsMessages.postBlocksCannon({ cell: "B1", cannon: "top-C" }), []);
  expect([...board.cells.values()].filter(({ isNamed }) => isNamed)).toMatchObject([{ cell: "B1" }]);
  expect(board.cannons.get("top-C").isLit).toBe(true);
});
