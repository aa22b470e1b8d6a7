import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { cell, fire, more, press, visit } from "../../test/site.tsx";

const button = (name) =>
  screen.findByText((_, { textContent }) => textContent === name, { selector: "button" });

/** As a key does it, with the focus on the button. */
async function choose(name) {
  const chosen = await button(name);
  chosen.focus();
  fireEvent.click(chosen);
}

function afterCorner() {
  visit("#/fireball?size=5&layout=C3");
  fire("top-B");
}

async function openIdea() {
  press("Hint");
  await choose("Show me");
}

test("a ball goes by its sign, and by its name for a screen reader", async () => {
  afterCorner();
  fireEvent.click(cell("B1"));
  press("Hint");
  await choose("Why?");
  const sign = screen.getByLabelText("Coach").querySelector(".board-name:has(.marker.entry)");
  expect(sign.querySelector(".unseen").textContent).toBe("top-B");
});

test("the odds leave the post that a hint points at in view", async () => {
  afterCorner();
  more();
  press("Odds");
  await expect.poll(() => cell("C3").querySelector(".percent")).not.toBeNull();
  await openIdea();
  expect(cell("C3").querySelector(".percent")).toBeNull();
});

test.each(["Maybe", "Empty"])("with %s in hand, a tap marks the post that a hint says to", async (tool) => {
  afterCorner();
  press(tool);
  await openIdea();
  fireEvent.click(cell("C3"));
  expect(cell("C3").className).toMatch(/^cell post/);
});

test.each(["Maybe", "Empty"])("with %s in hand, a tap fires the cannon that a hint says to", async (tool) => {
  const { container } = visit("#/fireball?size=5&layout=C3");
  press(tool);
  press("Hint");
  await button("Fire it");
  fireEvent.click(container.querySelector(".cannon.hinted"));
  expect(container.querySelector(".cannon.spent")).not.toBeNull();
});

test.each(["Hide", "Fire it"])("the focus goes back to Hint after %s", async (name) => {
  visit("#/fireball?size=5&layout=C3");
  press("Hint");
  await choose(name);
  expect(document.activeElement).toBe(await button("Hint"));
});

test("the focus goes back to Hint after Mark it", async () => {
  afterCorner();
  await openIdea();
  await choose("Mark it");
  expect(document.activeElement).toBe(await button("Hint"));
});
