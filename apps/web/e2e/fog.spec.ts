import { expect } from "@playwright/test";
import { answer, cell, dialog, more, PHONE, press, status, test } from "./player.ts";

test.use(PHONE);

test("a game in fog outlasts a reload, and shows the number of posts only at the end", async ({ page }) => {
  await page.goto("#/fireball?level=fog&layout=C3,H4,F6,E8");
  await expect(status(page)).toContainText("There are 3 to 6 posts, and you are not told how many.");
  await press(page, "Fire top-A");
  for (const post of ["C3", "H4", "F6", "E8"]) await cell(page, post).tap();
  await page.reload();
  await expect(status(page)).toContainText("4 posts marked, of 3 to 6");
  await answer(page);
  await expect(status(page)).toContainText("4 posts in the fog");
});

test("a custom board takes a range, and says what is wrong with a backwards one", async ({ page }) => {
  await page.goto("#/fireball?level=easy");
  await more(page, "New puzzle");
  await page.getByText("Custom board").tap();
  const posts = dialog(page).getByLabel(/^Posts/);
  await posts.fill("4-2");
  await press(page, "Deal this board");
  await expect(dialog(page).getByRole("alert")).toContainText("starts with the smaller number");
  await posts.fill("2 to 4");
  await press(page, "Deal this board");
  await expect(status(page)).toContainText("0 posts marked, of 2 to 4");
});

test("the hint that says that the answer is safe has the button that gives it", async ({ page }) => {
  await page.goto("#/fireball?size=4&posts=1-2&layout=B2");
  for (const cannon of ["top-A", "top-C", "top-D", "left-1", "left-3", "left-4"])
    await press(page, `Fire ${cannon}`);
  await cell(page, "B2").tap();
  await press(page, "Hint");
  await expect(page.getByText("Your answer is safe").first()).toBeVisible();
  await answer(page);
  await expect(status(page)).toContainText("Solved");
});
