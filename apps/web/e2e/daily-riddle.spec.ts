import { expect } from "@playwright/test";
import { riddleOfDay } from "../../../packages/engine/src/fireball/riddles/book.ts";
import { twistOfDay } from "../../../packages/engine/src/fireball/twists/book.ts";
import { cell, giveUp, press, query, test } from "./player.ts";

const SUNDAY = "2027-01-03";
const { size, posts } = riddleOfDay(SUNDAY);

test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(`${SUNDAY}T12:00:00`)));

test("today's riddle and twist are the books', and open offline", async ({ page, context }) => {
  await page.goto("#/about");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await page.goto("#/riddle?date=today");
  await page.reload();
  for (const post of posts) await cell(page, post).press("Enter");
  await expect(page.getByRole("main")).toContainText("Solved");
  await page.goto("#/riddle?twist=daily");
  for (const post of twistOfDay(SUNDAY).posts) await cell(page, post).press("Enter");
  await expect(page.getByRole("main")).toContainText(/Today's twist.*Solved/);
});

test("a layout that answers today's riddle asks first", async ({ page }) => {
  await page.goto(`#/fireball?${query({ size, layout: posts.join(" ") })}`);
  await press(page, "Play it first");
  await expect(page.getByRole("main")).toContainText("0 of 6 posts marked");
});

test("the next riddle is dealt while one is played", async ({ page }) => {
  await page.addInitScript(() => {
    window.riddlesDealt = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => data.answer?.value?.given && window.riddlesDealt++);
      }
    };
  });
  // Otherwise the riddle's ending would offer another of today's puzzles.
  await page.goto("#/daily");
  await giveUp(page);
  await page.goto("#/riddle?twist=daily");
  await page.waitForFunction(() => window.riddlesDealt === 1);
  await giveUp(page);
  await page.goto("#/riddle?date=today");
  await page.waitForFunction(() => window.riddlesDealt === 2);
  await giveUp(page);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await press(page, "Another riddle");
  await expect(page.getByRole("main")).toContainText("0 of 6 posts marked");
});
