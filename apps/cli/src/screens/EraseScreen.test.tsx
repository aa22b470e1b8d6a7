import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Run } from "@tinderbox/engine/play";
import { TestWorld } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/command.ts";
import { show } from "../../test/screen.tsx";

/** With one game played and the mouse turned off. */
async function offered(exportFolder = scratchFolder()) {
  const world = new TestWorld();
  const run = new Run(world);
  run.open({ game: "fireball", seed: "ember" }).match.store.play({ kind: "fire", cannon: "top-A" });
  const screen = await show(() => ({ screen: "settings" }), world, { exportFolder });
  screen.type("j\rkk\r");
  await screen.sees("Export first");
  return { screen, today: run.today, games: () => world.shelf.list("games") };
}

test("it exports to a new file, asks, erases, and starts afresh", async () => {
  const folder = scratchFolder();
  const { screen, today, games } = await offered(folder);
  writeFileSync(join(folder, `tinderbox-${today}.json`), "earlier");
  screen.type("e");
  await screen.sees(join(folder, `tinderbox-${today}-2.json`));
  screen.type("y");
  await screen.sees("Everything was erased.");
  screen.type("\r");
  await screen.sees("Settings");
  await screen.settle();
  expect(games()).toEqual([]);
  expect(screen.controls.setMouse).toHaveBeenLastCalledWith(true);
  const [added, earlier] = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"));
  expect([JSON.parse(added).games.length, earlier]).toEqual([1, "earlier"]);
});

test("after an export that failed, y erases nothing", async () => {
  const { screen, games } = await offered(join(scratchFolder(), "missing"));
  screen.type("e");
  await screen.sees("cannot be written (ENOENT)");
  screen.type("y");
  await screen.settle();
  expect(games()).toHaveLength(1);
});

test("a held Enter and clicks never erase", async () => {
  const { screen, games } = await offered();
  for (const key of "x\r\r\r\rx") {
    screen.type(key);
    await screen.settle();
  }
  screen.click("y Erase");
  await screen.settle();
  expect(screen.text()).toContain("(y/n)");
  expect(games()).toHaveLength(1);
});
