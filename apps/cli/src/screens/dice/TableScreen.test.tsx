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
  first.type("tstt");
  await first.sees("Blue's turn To beat: 76, by Red.");
  await first.sees("Blue threw 2 and 2.");
  const screen = await show(table, first.world);
  screen.type("st");
  await screen.sees("Computer's turn");
  screen.type("k");
  await screen.sees("Winner: Computer");
});

test("a table is set up with a typed name", async () => {
  const screen = await show(() => ({ screen: "table-setup" }));
  screen.type("pZoë\r\r");
  await screen.sees("Your turn");
  expect(screen.text()).toContain("Zoë");
});

test("a finished match opens in its review", async () => {
  const first = await show(table);
  first.type("tsttstk");
  await first.sees("Winner: Computer");
  const screen = await show((run) => run.open({ id: run.saves.collect().games[0].record.id }), first.world);
  await screen.sees("Round 1: Red scored 76.");
});
