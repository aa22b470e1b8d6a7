import { expect, test } from "vitest";
import { range } from "../../core/numbers.ts";
import { pictureOf } from "../pictures/picture.ts";
import { pagesOfPicture } from "./pages.ts";

test("a long caption is split between sentences, and nothing is lost", () => {
  const caption = range(1, 20)
    .map((number) => `This is sentence number ${number}.`)
    .join(" ");
  const texts = pagesOfPicture("Title", pictureOf(caption)).map(({ text }) => text);
  expect(texts.join(" ")).toBe(caption);
  expect(texts.map((text) => text.length <= 240 && text.endsWith("."))).toEqual([true, true, true]);
});
