import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, tinderbox } from "../../test/command.ts";

test.each([
  "fireball --seed ember",
  "riddle --grade easy --seed ember",
  "elimination --seed ember",
  "elimination --players Red,Blue",
  "duel --players Red,Blue",
])("where nothing can be saved, %s never says that the game is kept", async (command) => {
  const home = join(scratchFolder(), "a-file");
  writeFileSync(home, "");
  const { out, err } = await tinderbox(command, "help\nquit", { home });
  expect(err).toContain("not being saved");
  expect(out).not.toContain("is kept");
});
