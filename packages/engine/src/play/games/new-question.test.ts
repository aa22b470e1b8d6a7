import { expect, test } from "vitest";
import { NEW_DUEL_QUESTION } from "./duel/wording.ts";
import { NEW_PUZZLE_QUESTION } from "./fireball/wording.ts";

test.each([NEW_DUEL_QUESTION, NEW_PUZZLE_QUESTION])(
  "$title is asked where nothing can be saved too, so it promises no keeping",
  ({ text }) => expect(text).not.toMatch(/kept|saved/),
);
