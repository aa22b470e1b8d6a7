import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { unwrap } from "@tinderbox/engine";
import { dealRiddle, findLesson } from "@tinderbox/engine/play";
import { button, cell, giveUp, more, PHONE, press, status, test } from "./player.ts";

test.use(PHONE);

test("a riddle is dealt in a worker, survives a reload, and ends with its last post", async ({ page }) => {
  const [first, ...rest] = unwrap(dealRiddle({ grade: "easy", seed: "7" })).posts;
  await page.goto("#/riddle?grade=easy&seed=7");
  await cell(page, first).tap();
  await page.reload();
  for (const post of rest) await cell(page, post).tap();
  await expect(page.getByRole("main")).toContainText("Solved");
  await press(page, "Another riddle");
  await expect(page.getByRole("main")).toContainText("0 of 3 posts marked");
});

test("a chapter is played to its end, and the home page shows the progress", async ({ page }) => {
  await page.goto("#/learn/from-the-edge-example");
  for (const _ of [1, 2]) await press(page, "Next page");
  for (const board of [1, 2, 3, 4, 5, 6]) {
    await press(page, "Next board");
    await expect(page.getByRole("main")).toContainText(`Board ${board}`);
    for (const post of unwrap(findLesson(`from-the-edge-${board}`)).riddle.posts)
      await press(page, new RegExp(`^${post},`));
  }
  await expect(button(page, "Next chapter")).toBeVisible();
  await page.goto("#/");
  await expect(page.getByRole("img", { name: "6 of 61 boards done" })).toBeVisible();
});

test("the editor makes a riddle and says its grade", async ({ page }) => {
  await page.goto("#/make?size=5&layout=B2,D4");
  await press(page, "Make it a riddle");
  await expect(page.getByRole("main")).toContainText("Its grade is");
  await expect(button(page, "Share this riddle")).toBeEnabled();
});

test("a friend's result is shown on arrival, and beside the player's at the end", async ({ page }) => {
  const codes = JSON.parse(
    readFileSync(new URL("../../../packages/engine/test/released/v2/codes.json", import.meta.url)),
  );
  await page.goto(`#/open/${codes.result}`);
  await expect(page.getByText("Your friend's result to beat: Solved in 1 shot").first()).toBeInViewport();
  await giveUp(page);
  await expect(status(page).getByRole("region", { name: "Against your friend" })).toContainText(
    /Your friend did better.*Not solved.*gold medal/,
  );
});

test("marks on a course board survive a reload, and a skipped board waits", async ({ page }) => {
  await page.goto("#/learn/one-turn-2");
  await cell(page, "A1").tap();
  await page.reload();
  await expect(page.getByRole("main")).toContainText("1 of 2 posts marked");
  await more(page, "Skip");
  await expect(page.getByRole("main")).toContainText("Board 3");
  await page.goto("#/learn");
  await expect(page.getByRole("link", { name: /the course/ })).toHaveAttribute("href", "#/learn/one-turn-3");
});

test("a riddle's time survives a reload, stops in a hidden tab, and is shown at the end", async ({
  page,
}) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await page.clock.install({ time: new Date(2027, 0, 15, 12) });
  await page.goto("#/settings");
  await page
    .getByRole("group", { name: /running clock/ })
    .getByRole("button", { name: "On" })
    .tap();
  await page.goto("#/riddle?grade=easy&seed=7");
  await expect(page.getByRole("timer")).toBeVisible();
  await page.clock.runFor(60_000);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^1:[0-2]\d$/);
  await setHidden(true);
  await page.clock.runFor(120_000);
  await setHidden(false);
  await page.clock.runFor(60_000);
  for (const post of unwrap(dealRiddle({ grade: "easy", seed: "7" })).posts) await cell(page, post).tap();
  await expect(page.getByRole("main")).toContainText(/Solved in 2:[0-2]\d /);
  await expect(page.getByRole("main")).toContainText("Your best so far");
});

test("maybes turn into posts, all marks come off, and one Undo brings them back", async ({ page }) => {
  await page.goto("#/riddle?grade=easy&seed=7");
  await press(page, "Maybe");
  for (const name of ["A1", "C3"]) await cell(page, name).tap();
  await more(page, "Turn maybes into posts");
  await expect(page.getByRole("main")).toContainText("2 of 3 posts marked");
  await more(page, "Clear all");
  await expect(page.getByRole("main")).toContainText("0 of 3 posts marked");
  await press(page, "Undo");
  await expect(page.getByRole("main")).toContainText("2 of 3 posts marked");
});

test("a riddle's long list of shots opens at its top", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("#/riddle?twist=tangle&seed=7");
  const shots = page.getByRole("list", { name: "Shots" }).getByRole("listitem");
  await expect(shots.first()).toBeInViewport({ ratio: 1 });
  await expect(shots.last()).not.toBeInViewport({ ratio: 1 });
});

test("what was said of a riddle is not left for a screen reader on the next page", async ({ page }) => {
  await page.goto("#/riddle?grade=easy&seed=7");
  const said = page.locator(".announcer");
  await expect(said).not.toBeEmpty();
  await page.goto("#/about");
  await expect(said).toBeEmpty();
});
