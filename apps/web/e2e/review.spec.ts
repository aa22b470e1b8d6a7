import { expect } from "@playwright/test";
import { button, giveUp, press, test } from "./player.ts";

test("a game that steps cannot begin to prove promises no proof, and its ideas find every post", async ({
  page,
}) => {
  await page.goto("#/fireball?seed=z117");
  for (const cannon of ["left-4", "left-8", "left-2", "left-10", "left-6", "left-9", "top-G", "top-B"])
    await press(page, `Fire ${cannon}`);
  await giveUp(page);
  await press(page, "Review");
  await expect(page.getByText("Your shots had already left one answer.", { exact: true })).toBeVisible();
  await press(page, "The ideas");
  await expect(button(page, "Next idea")).toBeEnabled();
  await expect(button(page, "Prove it")).toHaveCount(0);
  await page.getByRole("slider", { name: "Page" }).press("End");
  await expect(page.getByText(/^That is every post/)).toBeVisible();
});
