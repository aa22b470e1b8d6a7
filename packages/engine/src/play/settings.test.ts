import { expect, test } from "vitest";
import { newRun } from "../../test/games.ts";
import { SettingsStore } from "./settings.ts";

test("a change is remembered, and keeps other windows' and other versions' settings", () => {
  const { run, world } = newRun();
  const settings = new SettingsStore(run.storage);
  world.shelf.write("settings", '{"bell": true, "theme": 7, "future": 1}');
  settings.change({ sound: false });
  expect(new SettingsStore(run.storage).getSnapshot()).toMatchObject({
    sound: false,
    bell: true,
    theme: "system",
    future: 1,
  });
});
