import { fireEvent, screen } from "@testing-library/react";
import { DICE_GAMES } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { more, press, visit } from "../../test/site.tsx";
import { linkTo } from "../shell/address.ts";

const tile = (number) => screen.getByLabelText(new RegExp(`^Tile ${number},`));

async function visitDice(hash) {
  visit(hash);
  await screen.findByLabelText(/^Tile 1,/, {}, { timeout: 30_000 });
}

test.each(DICE_GAMES)("$name ends as recorded", async ({ options, moves, standing, score }) => {
  await visitDice(linkTo("elimination", options));
  for (const move of moves) {
    if (move === "quit") more();
    press(new RegExp(`^${move}`, "i"));
  }
  if (moves.includes("quit")) press("Yes, end it");
  expect(screen.getAllByText(new RegExp(`Score ${score}\\.`))).not.toHaveLength(0);
  expect(screen.queryAllByLabelText(/, standing$/).map((button) => Number(button.textContent))).toEqual(
    standing,
  );

  press("Play again");
  expect(screen.getAllByLabelText(/, standing$/)).toHaveLength(12);
  expect(screen.getByText(/Lowest this run/).textContent).toContain(`Lowest this run ${score}`);
});

test("on doubles Values is off, and its key says why", async () => {
  await visitDice("#/elimination?rolls=3+3");
  expect(screen.getByLabelText("Values 3 and 3").getAttribute("aria-disabled")).toBe("true");
  fireEvent.keyDown(document.body, { key: "V" });
  expect(screen.getByRole("status").textContent).toBe("On doubles only the sum is allowed.");
});

test("Shut the Box picks tiles, and offers one die", async () => {
  await visitDice("#/elimination?rules=shut-the-box&rolls=4+5,4+5,3+4,2+6");
  for (const number of [9, 1]) fireEvent.click(tile(number));
  expect(tile(1).getAttribute("aria-pressed")).toBe("true");
  for (const number of [8, 7]) fireEvent.click(tile(number));
  press(/^One die/);
  expect(screen.getByRole("img").getAttribute("aria-label")).toBe("Dice: 2");
});

test("the lesson answers a wrong tile", async () => {
  visit("#/learn/dice");
  fireEvent.click(await screen.findByLabelText(/^Tile 9,/));
  expect(document.querySelector(".dice-status").textContent).toContain("No move for a roll of 7 uses 9.");
});

test("a new game that cannot have the chosen house rule says so before it starts", async () => {
  await visitDice("#/elimination?rules=shut-the-box");
  more();
  press("New game");
  fireEvent.change(await screen.findByLabelText("Game"), { target: { value: "shut-the-box" } });
  fireEvent.change(screen.getByLabelText(/^Scor/), { target: { value: "digits" } });
  press(/^Elimination/);
  expect(screen.getByText(/^Scoring by digits needs nine tiles/).role).toBe("alert");
});
