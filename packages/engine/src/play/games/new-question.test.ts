import { expect, test } from "vitest";
import { NEW_DUEL_QUESTION } from "./duel/wording.ts";
import { newPuzzleQuestion } from "./fireball/wording.ts";

test.each([NEW_DUEL_QUESTION, newPuzzleQuestion()])(
  "$title is asked where nothing can be saved too, so it promises no keeping",
  ({ text }) => expect(text).not.toMatch(/kept|saved/),
);
