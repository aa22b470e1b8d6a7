import { Run } from "@tinderbox/engine/play";
import { DICE_GAMES } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { dice, menu, show } from "../../../test/screen.tsx";

test.each(DICE_GAMES)("$name ends as recorded, with every key at once", async ({ options, moves, score }) => {
  const screen = await show(dice(options));
  screen.type(moves.map((move) => (move === "quit" ? "gy" : move[0])).join(""));
  await screen.sees(`Score ${score}.`);
  screen.type("\r");
  await screen.sees("On the board 78");
  await screen.sees(`Lowest this run ${score}`);
});

test("an illegal move is explained and changes nothing", async () => {
  const screen = await show(dice({ rolls: "3 3" }));
  screen.type("v");
  await screen.sees("On doubles only the sum is allowed.");
  expect(screen.text()).toContain("On the board 78");
});

test("a click on a tile or a button plays it", async () => {
  const screen = await show(dice({ rolls: "4 3,2 5,1 1" }));
  screen.click("┃  4 ┃");
  await screen.sees("4 3 → removed 3 and 4");
  screen.click("Sum 7");
  await screen.sees("2 5 → removed 7");
});

test("Shut the Box picks tiles, and offers one die", async () => {
  const screen = await show(dice({ rules: "shut-the-box", rolls: "4 5,4 5,3 4,2 6" }));
  screen.type("9187");
  await screen.sees("you may throw one die");
  screen.type("12");
  await screen.sees("2 → removed 2");
});

test("a hint ranks the moves, and the review prices a mistake", async () => {
  const screen = await show(dice({ rolls: "3 4,6 6" }));
  screen.type("i");
  await screen.sees("Remove 3 and 4 50.09");
  screen.type("vgy");
  await screen.sees("your choices cost");
  screen.type("v");
  await screen.sees("Score 71: par 44.59");
  await screen.sees("better: remove 7");
});

test("q leaves a dice game for later, as it does Fireball", async () => {
  const screen = await show(menu);
  screen.click("Dice");
  await screen.sees("Who plays");
  screen.type("\r");
  await screen.sees("On the board 78");
  screen.type("sq");
  await screen.sees("Two small thinking games");
  expect(new Run(screen.world).saves.collect().games).toMatchObject([{ view: { isOver: false } }]);
});

test("a double click plays one roll", async () => {
  const screen = await show(dice({ rolls: "4 3,4 4,1 1" }));
  screen.click("Sum 7");
  screen.click("Sum 7");
  screen.type("?q");
  await screen.sees("Sum 8");
  expect(new Run(screen.world).saves.collect().games[0].log).toHaveLength(1);
});
