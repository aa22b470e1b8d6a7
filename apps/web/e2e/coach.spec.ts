import { expect } from "@playwright/test";
import { button, cannon, cell, press, test } from "./player.ts";

const coach = (page) => page.getByRole("region", { name: "Coach" });

test("following the hints wins, and the review steps through the game", async ({ page }) => {
  await page.goto("#/fireball?level=easy&seed=ember");
  for (;;) {
    await button(page, "Hint").click();
    await expect(button(page, "Hide")).toBeVisible();
    if ((await button(page, /for me$/).count()) === 0) break;
    await press(page, /for me$/);
  }
  await button(page, /^Check/).click();
  await expect(page.getByText(/^Solved/)).toBeVisible();
  await expect(page.getByText(/^Par \d+/)).toBeVisible();

  await button(page, "Review").click();
  await expect(page.getByText(/certain after shot/)).toBeVisible();
  await button(page, "Next shot").click();
  await expect(page.getByRole("main").getByText(/about as much as any/)).toBeVisible();
  await expect(page.locator(".trail")).toHaveCount(1);
});

test("a hint highlights its cells, and the odds label every cell", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  await cannon(page, "left-10").click();
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("left-10 came straight out, so rows 9 and 10 are empty.");
  await expect(button(page, /hint: empty$/)).toHaveCount(20);
  await button(page, "Odds").click();
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, unmarked, share 1%");
});

test("after a loss the review draws the true path and the player's", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  await cell(page, "F5").click();
  await press(page, /^Check/, "Yes, answer", "Review");
  await expect(page.getByText(/would have shown the difference/)).toBeVisible();
  await expect(page.locator(".trail.true, .trail.clash")).toHaveCount(2);
});

test("a slow hint shows progress, a move cancels it, and a huge board is told there are too many", async ({
  page,
}) => {
  await page.goto("#/fireball?size=12&layout=C3,F4,I3,C7,K6,F9,I10,B11");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("cases so far");
  await cannon(page, "top-F").click();
  await expect(coach(page)).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("too many possibilities yet", { timeout: 90_000 });
});

test("the dice hint ranks the moves, and the review splits the score", async ({ page }) => {
  await page.goto("#/elimination?rolls=3+4,6+6");
  await button(page, "Hint").click();
  await expect(coach(page).getByRole("row")).toHaveText([/Move/, /Remove 744.57/, /Remove 3 and 450.09/]);
  await button(page, /^Values/).click();
  await press(page, "Quit", "Yes, end it", "Review");
  await expect(page.getByRole("dialog")).toContainText(/Par44\.59.*better: remove 7/);
});
