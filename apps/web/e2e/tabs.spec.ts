import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  answer,
  button,
  cannon,
  cell,
  giveUp,
  goTo,
  more,
  playElimination,
  playFireball,
  press,
  shotList,
  status,
  test,
} from "./player.ts";

const DAILY_POSTS = ["F7", "B8", "G9", "J9"];

async function solveDaily(page) {
  for (const post of DAILY_POSTS) await cell(page, post).click();
  await answer(page);
  await expect(page.getByText(/^Solved in/)).toBeVisible();
}

test.describe("on 14 March 2027", () => {
  test.use({ timezoneId: "UTC" });
  test.beforeEach(({ context }) => context.clock.install({ time: new Date("2027-03-14T23:00:00Z") }));

  test("an untouched daily in two tabs is one game, which counts", async ({ page, context }) => {
    const other = await context.newPage();
    for (const tab of [page, other]) await tab.goto("#/daily");
    await cannon(page, "top-A").click();
    await expect(shotList(other)).toHaveCount(1);
    await solveDaily(other);
    await expect(status(page)).toContainText("Your streak has begun");
    await goTo(page, "Stats");
    await expect(page.getByText(/^1 game finished/)).toBeVisible();
  });

  test("a daily finished after midnight is still there when its review closes, and after a reload", async ({
    page,
  }) => {
    await page.goto("#/daily");
    await cannon(page, "top-A").click();
    await page.clock.fastForward("02:00:00");
    await solveDaily(page);
    await press(page, "Review", "Back to the game");
    await expect(page.getByText(/^Solved in/)).toBeVisible();
    await page.reload();
    await expect(page.getByText(/^Solved in/)).toBeVisible();
  });
});

test("lessons, settings and statistics follow another tab", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto("#/learn/head-on");
  await other.goto("#/learn/a-deflection");
  await button(other, "It comes out at top-C").click();
  await button(page, "It comes back to left-3").click();
  await other.goto("#/learn");
  await expect(other.getByText("✓")).toHaveCount(2);

  await more(page, "Mute", "Close");
  await expect(button(other, "Unmute")).toBeVisible();
  await other.goto("#/stats");
  await page.goto("#/fireball");
  await giveUp(page);
  await expect(other.getByText(/^1 game finished/)).toBeVisible();
});

test("a game left at once still gets its par", async ({ page }) => {
  await page.goto("#/fireball?seed=ember");
  await giveUp(page);
  await page.goto("#/stats");
  await page.reload();
  await expect(page.getByRole("link", { name: /par 4/ })).toBeVisible();
});

test("home's Fireball goes back to the half-done game, and its Elimination to no other rules", async ({
  page,
}) => {
  await page.goto("#/fireball");
  await cannon(page, "top-A").click();
  for (const address of ["#/fireball?level=hard", "#/elimination?rules=shut-the-box", "#/"])
    await page.goto(address);
  await playFireball(page);
  await expect(shotList(page)).toHaveCount(1);
  await page.goto("#/");
  await playElimination(page);
  await expect(page.getByRole("heading", { name: "Elimination" })).toBeVisible();
});

test("what version 1 left in the browser opens whole", async ({ page }) => {
  const stored = JSON.parse(
    readFileSync(new URL("../../../packages/engine/test/released/v1/shelf.json", import.meta.url)),
  );
  await page.goto("licences.txt");
  await page.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(`tinderbox/${key}`, text);
  }, Object.entries(stored));
  await page.goto("./#/fireball");
  await expect(shotList(page)).toHaveText(["top-B → left-2"]);
  await page.goto("./#/stats");
  await expect(page.getByText(/^3 games finished/)).toBeVisible();
  await page.goto("./#/learn");
  await expect(page.getByText("✓")).toHaveCount(1);
});
