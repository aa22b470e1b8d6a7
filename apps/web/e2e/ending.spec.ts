import { expect } from "@playwright/test";
import { answer, button, cell, PHONE, press, test } from "./player.ts";

test.use({ ...PHONE, serviceWorkers: "block" });

test("a key idea that comes late takes the headline, and moves neither the board nor a button", async ({
  page,
}) => {
  let release = () => {};
  const isReleased = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/coach-worker/, (route) => isReleased.then(() => route.continue()));
  await page.goto("#/fireball?layout=D2,D6&size=6");
  await press(page, "Fire top-E", "Fire left-3", /^D2,/, /^D6,/);
  await answer(page);
  await expect(page.getByRole("heading", { name: "Solved in 2 shots!" })).toBeVisible();
  const places = () =>
    Promise.all([cell(page, "A1"), button(page, "Review")].map((each) => each.boundingBox()));
  const before = await places();

  release();
  await expect(page.getByRole("heading", { name: "U-turn" })).toBeFocused();
  await expect(page.getByText(/^Solved in 2 shots · .*par \d/i)).toBeVisible();
  await expect(cell(page, "D6")).toHaveAccessibleName(/the post in question/);
  expect(await places()).toEqual(before);
});
