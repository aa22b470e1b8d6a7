import { test } from "vitest";
import { show } from "../../test/screen.tsx";

test.each([
  ["i", { game: "fireball", date: "today" }, "Show a hint?"],
  ["o", { game: "fireball", date: "today" }, "Show the odds?"],
  ["i", { game: "riddle", date: "today" }, "Show a hint?"],
  ["i", { game: "elimination", seed: "1" }, "Show a hint?"],
  ["i", { game: "table", players: "Red,Blue", seed: "1" }, "Show a hint?"],
])("the key %s asks before it costs the record of %j", async (key, request, question) => {
  const screen = await show((run) => run.open(request));
  screen.type(key);
  await screen.sees(question);
});
