import { expect } from "@playwright/test";
import {
  ANSWER,
  answer,
  askForHint,
  button,
  centre,
  dialog,
  giveUp,
  link,
  more,
  PHONE,
  press,
  test,
} from "./player.ts";

test.use(PHONE);

const EMBER = "#/fireball?seed=ember";
const TOOLS = ["Maybe", "Empty", "Undo", "Hint"];
const cells = (...names) => names.map((name) => new RegExp(`^${name},`));
const coach = (page) => page.getByRole("region", { name: "Coach" });
const headline = (page) => page.getByRole("heading", { name: /^(Solved|Not solved)/ });
const placesOfTools = (page) => Promise.all(TOOLS.map((name) => button(page, name).boundingBox()));

test("a tap that slips off Undo cannot end the game, even when the marks explain every shot", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto(EMBER);
  await press(page, "Fire left-4", ...cells("C3", "F6", "H8", "J1"));
  const { x } = await centre(button(page, "Undo"));
  const { y } = await button(page, ANSWER).boundingBox();
  await page.touchscreen.tap(x, y + 2);
  await expect(dialog(page)).toContainText("Is this your final answer?");
  await press(page, /^Keep/);
  await expect(page.getByText("17 shots left", { exact: true })).toBeVisible();
});

for (const [name, address] of Object.entries({ Fireball: EMBER, "a riddle": "#/riddle?grade=easy&seed=1" }))
  test(`in ${name}, a hint moves no tool, and covers neither them nor the board`, async ({ page }) => {
    await page.goto(address);
    await press(page, "Empty");
    const before = await placesOfTools(page);
    await askForHint(page);
    await expect(coach(page)).toHaveAttribute("aria-busy", "false");
    expect(await placesOfTools(page)).toEqual(before);
    const [words, board] = [await coach(page).boundingBox(), await page.locator(".stage").boundingBox()];
    expect(words.y).toBeGreaterThanOrEqual(board.y + board.height);
    expect(words.y + words.height).toBeLessThanOrEqual(before[0].y);
    await expect(button(page, "Empty")).toHaveAttribute("aria-pressed", "true");
    await expect(button(page, "Hide")).toBeInViewport({ ratio: 1 });
  });

test("Fire it fires, with Empty in hand", async ({ page }) => {
  await page.goto(EMBER);
  await press(page, "Empty");
  await askForHint(page);
  await press(page, "Fire it");
  await expect(page.getByText("17 shots left", { exact: true })).toBeVisible();
  await expect(button(page, /marked empty/)).toHaveCount(0);
});

test("a tap on Hint or Odds says what it costs, and turning back keeps the medal", async ({ page }) => {
  await page.goto(EMBER);
  await button(page, "Hint").tap();
  await expect(dialog(page)).toContainText("earns no medal");
  await press(page, /^Keep/);
  await more(page, "Odds");
  await expect(dialog(page)).toContainText("earns no medal");
  await press(page, /^Keep/, "Fire top-B", ...cells("C3", "D6", "I7", "I10"));
  await answer(page);
  await expect(page.getByText(/^Gold/)).toBeVisible();
});

for (const viewport of [PHONE.viewport, { width: 667, height: 320 }])
  test(`par and the buttons are whole at ${viewport.width} × ${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto(EMBER);
    await press(page, "Fire top-B", ...cells("C3", "D6", "I7", "I10"));
    await answer(page);
    await expect(page.getByText("Gold · You beat par 4!")).toBeInViewport({ ratio: 0.99 });
    await expect(button(page, "Play again")).toBeInViewport({ ratio: 0.99 });
  });

test("a Black Box score is in the headline", async ({ page }) => {
  await page.goto("#/fireball?rules=black-box&layout=C3");
  await press(page, "Fire top-C", ...cells("C3"));
  await answer(page);
  await expect(headline(page)).toHaveText("Solved! Score 1");
});

test("a custom board with every field blank has no limit on shots", async ({ page }) => {
  await page.goto(EMBER);
  await more(page, "New puzzle");
  await page.getByText("Custom board").press("Enter");
  for (const field of await dialog(page).getByRole("textbox").all()) await field.clear();
  await press(page, "Deal this board");
  await expect(page.getByText("0 shots fired", { exact: true })).toBeVisible();
});

test("after the tutorial, the Fireball link leads to a real game", async ({ page }) => {
  await page.goto("#/fireball?tutorial");
  await press(page, "Fire top-B");
  await giveUp(page);
  await press(page, "Play again", "Fire top-B");
  await link(page, "Home").press("Enter");
  await link(page, /^Fireball/).press("Enter");
  await expect(page.getByText("18 shots left", { exact: true })).toBeVisible();
});
