import { expect, test } from "vitest";
import { newDuelQuestion } from "./duel/wording.ts";
import { newPuzzleQuestion } from "./fireball/wording.ts";

test.each([newDuelQuestion(), newPuzzleQuestion()])(
  "$title is asked where nothing can be saved too, so it promises no keeping",
  ({ text }) => expect(text).not.toMatch(/kept|saved/),
);
