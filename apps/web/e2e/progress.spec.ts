import { expect } from "@playwright/test";
import { button, cannon, link, playElimination, playFireball, shotList, test } from "./player.ts";

test.use({ timezoneId: "UTC" });
test.beforeEach(({ context }) => context.clock.install({ time: new Date("2027-03-14T23:40:00Z") }));

test("a month that is still to come shows this one, and offers no later day", async ({ page }) => {
  await page.goto("#/calendar?month=2027-05");
  await expect(page.getByRole("heading", { name: "March 2027" })).toBeVisible();
  await expect(button(page, /^Monday 15 March/)).toBeDisabled();
  await button(page, /^Friday 12 March/).click();
  await link(page, "Daily Fireball: not played").click();
  await expect(page).toHaveURL(/date=2027-03-12/);
});

test("after midnight, home goes on with the daily that was left half done", async ({ page }) => {
  await page.goto("#/daily");
  await cannon(page, "top-A").click();
  await expect(shotList(page)).toHaveCount(1);
  await page.clock.fastForward("25:00");
  await page.goto("#/");
  await expect(page.getByText("It can still add to your streak.")).toBeVisible();
  await link(page, "Go on: Daily 2027-03-14").click();
  await expect(shotList(page)).toHaveCount(1);
});

test("the home page's cards start their own rules, whatever was left unfinished", async ({ page }) => {
  for (const [other, choose, title] of [
    ["#/fireball?rules=black-box", playFireball, /^Fireball/],
    ["#/elimination?rules=shut-the-box", playElimination, /^Elimination/],
  ] as const) {
    await page.goto(other);
    await expect(page).toHaveTitle(/Box/);
    await page.goto("#/");
    await choose(page);
    await expect(page).toHaveTitle(title);
  }
});
