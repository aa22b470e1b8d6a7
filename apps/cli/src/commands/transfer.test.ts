import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchFolder, tinderbox } from "../../test/command.ts";

vi.mock("node:fs", { spy: true });

test("an export to a full disk leaves no file, and the next try works", async () => {
  const folder = scratchFolder();
  const args = ["export", join(folder, "games.json")];
  vi.mocked(writeFileSync).mockImplementationOnce((path) => {
    writeFileSync(path, "");
    throw Object.assign(new Error("full"), { code: "ENOSPC" });
  });
  expect([(await tinderbox(args)).err, readdirSync(folder)]).toEqual([expect.stringContaining("ENOSPC"), []]);
  expect([(await tinderbox(args)).status, readdirSync(folder)]).toEqual([0, ["games.json"]]);
});

test("an export to a file says that it was made, and one to a pipe adds nothing", async () => {
  const home = scratchFolder();
  await tinderbox("elimination --seed 1", "q\n", { home });
  expect((await tinderbox(["export", join(home, "all.txt")], "", { home })).out).toBe("Exported 1 game.\n");
  const { out, err } = await tinderbox("export", "", { home });
  expect([JSON.parse(out).games.length, err]).toEqual([1, ""]);
});
