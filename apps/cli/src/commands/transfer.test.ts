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
