import { SettingsStore } from "@tinderbox/engine/play";
import { expect, test } from "vitest";
import { show } from "../../../test/screen.tsx";

const table = (run) =>
  run.open({
    game: "table",
    players: ["Red", "Blue", "computer"],
    rounds: "1",
    rolls: "1 1,1 1,2 2,2 2",
    seed: "1",
  });

test("two people and a computer play a match to its end, with a restart in the middle", async () => {
  const first = await show(table);
  first.type("tst\rt");
  await first.sees("Blue has 78 · To beat 76, by Red");
  await first.sees("Blue threw 2 and 2.");
  const screen = await show(table, first.world);
  screen.type("st");
  await screen.sees("Start Computer's turn");
  screen.type("k");
  await screen.sees("Winner: Computer");
});

test("a table is set up with a typed name", async () => {
  const screen = await show(() => ({ screen: "table" }));
  screen.type("pZoë\r\r");
  await screen.sees("Your turn");
  expect(screen.text()).toContain("Zoë");
});

test("a turn's end stays until the next player goes on", async () => {
  const screen = await show(table);
  screen.type("tstt");
  await screen.sees("Red scored 76");
  screen.click("Start Blue's turn");
  await screen.sees("Blue has 78");
});

test("a match is ended early only after a yes", async () => {
  const screen = await show(table);
  screen.type("g");
  await screen.sees("End the match? (y/n)");
  screen.type("nt");
  await screen.sees("Red threw 1 and 1.");
  screen.type("gy");
  await screen.sees("The match is over");
});

test("the setting shows the chances", async () => {
  const screen = await show((run) => {
    new SettingsStore(run.storage).change({ showsChances: true });
    return table(run);
  });
  await screen.sees("A tie counts as half.");
});

test("the scoreboard shows six long, wide names whole, with the total", async () => {
  const players = [..."赤青緑白黒金"].map((colour) => colour.repeat(20));
  const screen = await show((run) => run.open({ game: "table", players, rounds: "20" }));
  await screen.sees("Won Total");
  for (const name of players) await screen.sees(`${name} 0 0`);
});

test("a code that is pasted without marks plays nothing", async () => {
  const screen = await show(table);
  screen.type("0btst");
  screen.type("2v94kq1xh3m8d5");
  await screen.sees("Pasted text is not played.");
  screen.type("\u001b[A");
  await screen.sees("Red has 78");
});

test("a finished match opens in its review", async () => {
  const first = await show(table);
  first.type("tst\rtstk");
  await first.sees("Winner: Computer");
  const screen = await show((run) => run.open({ id: run.saves.collect().games[0].record.id }), first.world);
  await screen.sees("Round 1: Red scored 76.");
});

test("a hint leaves the score to beat in view", async () => {
  const screen = await show(table);
  screen.type("tst\rtiy");
  await screen.sees("The only move");
  expect(screen.text()).toContain("To beat: 76, by Red.");
});
