import { expect, test } from "vitest";
import { tinderbox } from "../../test/command.ts";

test.each([
  "fireball --seed ember",
  "riddle --grade easy --seed ember",
  "elimination --players Red,Blue",
  "duel --players Red,Blue",
])("the help of %s lists pause", async (command) => {
  const { out } = await tinderbox(command, "help\nquit");
  expect(out).toContain("pause");
});
