import { setTimeout } from "node:timers/promises";
import { Run, sharingOfLayout } from "@tinderbox/engine/play";
import { openMatch, TestWorld } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { fireball, menu, show } from "../../test/screen.tsx";

test("the menu opens a level, keys pasted with the choice reach the game, and the menu keeps its place", async () => {
  const screen = await show(menu);
  screen.type("jl\r\r");
  await screen.sees("Hard · 10 × 10");
  await screen.sees("23 shots left");
  screen.type("q");
  await screen.sees("► Fireball Easy Classic [Hard]");
});

test("a newcomer starts on Learn, where the rules draw each bounce", async () => {
  const screen = await show(menu);
  screen.type("\r");
  await screen.sees("Reading a bounce");
  screen.click("Rules");
  screen.type("ll");
  await screen.sees("left-3 → top-C");
});

test("? lists the keys, and Ctrl-C works from there too", async () => {
  const screen = await show(menu);
  screen.type("?");
  await screen.sees("choose; also j k");
  screen.type("x\u0003");
  expect(screen.controls.interrupt).toHaveBeenCalledOnce();
});

test("a game left for the menu is resumed, and a finished one is in the history and the statistics", async () => {
  const screen = await show(menu);
  screen.type("j\r\rq\r");
  await screen.sees("This game is as you left it.");
  screen.type("gyqjjjjl\r");
  await screen.sees("Fireball, classic Not solved after 1 shot");
  screen.type("\r");
  await screen.sees("The lesson");
  screen.type("qql\r");
  await screen.sees("Played 1 · Solved 0");
});

test("a long history is followed to its oldest game, which opens", async () => {
  const world = new TestWorld();
  const run = new Run(world);
  openMatch(run, { game: "fireball" }).store.play({ kind: "give-up" });
  for (let game = 0; game < 100; game++)
    openMatch(run, { game: "elimination", isNew: true }).store.play({ kind: "quit" });
  const screen = await show(() => ({ screen: "history" }), world);
  await screen.sees("101 games");
  screen.type("\u001B[6~".repeat(6));
  await screen.sees("► 2027-01-15 Fireball, classic");
  screen.type("\r");
  await screen.sees("The lesson");
});

test("the bell is off until it is turned on, and the mouse can be turned off", async () => {
  const screen = await show(menu);
  screen.type("j\rgyqjjjjlll\r\rj\r");
  await screen.sees("[off] Play with the mouse");
  expect(screen.controls.ring).not.toHaveBeenCalled();
  expect(screen.controls.setMouse).toHaveBeenLastCalledWith(false);
  screen.type("qjj\rgy");
  await screen.sees("Not solved");
  expect(screen.text()).toContain("Daily 2027-01-15");
  expect(screen.controls.ring).toHaveBeenCalledOnce();
});

test("sharing shows text to select, frees the mouse for it, and copies", async () => {
  const screen = await show(fireball({ seed: "ember" }));
  screen.type("gyec");
  await screen.sees("select the text instead");
  expect(screen.text()).toContain("https://example.org/#/open/");
  expect(screen.controls.copy.mock.calls[0][0]).toMatch(
    /^Tinderbox: Fireball, classic · Not solved.*#\/open\/\w+$/s,
  );
  expect(screen.controls.setMouse).toHaveBeenLastCalledWith(false);
});

test("failing storage is mentioned once, and play goes on", async () => {
  const world = new TestWorld();
  world.shelf.write = () => {
    throw new Error("full");
  };
  const screen = await show(fireball({}), world);
  await screen.sees("not being saved");
  screen.type("\r");
  await screen.sees("17 shots left");
  expect(screen.text()).not.toContain("not being saved");
});

test("the menu opens a friend's code, and says what is wrong with a bad one", async () => {
  const { puzzleCode } = sharingOfLayout({ rules: "fireball", size: 5, posts: ["C2"] }, 7);
  const screen = await show(menu);
  screen.click("Open a code");
  screen.type("nonsense\r");
  await screen.sees("no Tinderbox code");
  screen.type(puzzleCode);
  await screen.sees(puzzleCode);
  // A line break that comes with a paste is part of it.
  await setTimeout(100);
  screen.type("\r");
  await screen.sees("7 shots left");
});

test("the menu has the dice in one row, and shows a lost daily in its week", async () => {
  const screen = await show(menu);
  await screen.sees("Dice Alone or together");
  screen.type("kkk\rgyq");
  await expect.poll(screen.text).toMatch(/Today's Fireball +Not solved.*This week .*F ×○○/s);
});

test("Riddles in the menu offers a newcomer easy, and opens a twist", async () => {
  const screen = await show(menu);
  screen.click("Riddles");
  await screen.sees("► Easy 7 × 7, 3 posts");
  screen.click("Tangle");
  await screen.sees("Twist Tangle");
});

test("the calendar leads with the streaks, and the statistics with what is played", async () => {
  const screen = await show(fireball({ seed: "ember" }));
  screen.type("\rgy");
  await screen.sees("Not solved");
  await (await show(() => ({ screen: "calendar" }), screen.world)).sees("Daily Fireball: no streak");
  await (await show(() => ({ screen: "stats" }), screen.world)).sees("Statistics Fireball, classic Played 1");
});

test("a Thai keyboard plays", async () => {
  const screen = await show(fireball({ layout: "C3" }));
  screen.type("ส\r");
  await screen.sees("top-B → left-2");
});
