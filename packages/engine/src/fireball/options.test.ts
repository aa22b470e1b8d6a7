import { expect, test } from "vitest";
import { parseFireballOptions } from "./options.ts";

test.each([
  [{}, 10, 4, 18],
  [{ level: "EASY" }, 8, 3, 12],
  [{ shots: "30" }, 10, 4, 30],
  [{ size: "6" }, 6, 4, null],
  [{ size: "12", posts: "8", shots: "40" }, 12, 8, 40],
  [{ level: "hard", size: "12" }, 12, 5, 24],
  [{ layout: "C3 F7" }, 10, 2, null],
  [{ layout: "C3 F7", level: "easy" }, 8, 2, 12],
  [{ rules: "black-box" }, 8, 4, null],
  [{ rules: "black-box", level: "hard" }, 10, 5, null],
])("%j is a board of %d with %d posts and %s shots", (options, size, postCount, shotLimit) => {
  expect(parseFireballOptions(options).value.setting).toMatchObject({ size, postCount, shotLimit });
});

test.each([
  [{ posts: "-1" }, 'from 1 to 8, not "-1"'],
  [{ posts: "101" }, 'from 1 to 8, not "101"'],
  [{ size: "3" }, 'from 4 to 12, not "3"'],
  [{ shots: "0" }, 'from 1 to 999, not "0"'],
  [{ level: "insane" }, 'easy, classic, hard, expert or fog, not "insane"'],
  [{ layout: "C3", posts: "2" }, "The layout has 1 post, not 2."],
  [{ layout: "J10", size: "8" }, "A1 to H8"],
  [{ rules: "black-box", shots: "5" }, "no shot limit"],
])("%j is refused", (options, message) => {
  expect(parseFireballOptions(options).message).toContain(message);
});
