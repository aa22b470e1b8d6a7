import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, cannon, dialog, PHONE, test } from "./player.ts";

test.use(PHONE);

const keysIn = (page) => page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);
const gamesIn = async (page) => (await keysIn(page)).filter((key) => key.startsWith("tinderbox/games/"));

async function play(page) {
  await page.goto("#/fireball?seed=ember");
  await cannon(page, "top-A").click();
  await expect.poll(() => gamesIn(page)).toHaveLength(1);
}

test("erasing exports first, spares other sites, and sends every tab home", async ({ page, context }) => {
  const other = await context.newPage();
  await play(other);
  await page.goto("#/settings");
  await button(page, "Dark").press("Enter");
  for (const tab of [page, other])
    await tab.evaluate(() => {
      localStorage.setItem("tinderbox-fans/name", "Ann");
      sessionStorage.setItem("tinderbox/lowest", "{}");
    });
  await button(page, "Erase everything").press("Enter");
  const download = page.waitForEvent("download");
  await button(page, "Export first").press("Enter");
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).games).toHaveLength(1);
  await expect(dialog(page)).toContainText("Exported 1 game.");
  await button(dialog(page), "Erase everything").press("Enter");
  await expect(dialog(page)).toContainText("Everything was erased.");
  await button(page, "Start afresh").press("Enter");
  for (const tab of [page, other]) {
    await expect(tab.getByText("Today's Fireball")).toBeVisible();
    await expect(tab.locator("html")).toHaveAttribute("data-theme", "system");
    // Home makes an empty index, as on a first visit.
    expect((await keysIn(tab)).filter((key) => !key.startsWith("tinderbox/index/"))).toEqual([
      "tinderbox-fans/name",
    ]);
  }
});

test("erasing removes the archived games", async ({ page }) => {
  await play(page);
  const countPacks = (toAdd) =>
    page.evaluate(async (packs) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const opening = indexedDB.open("tinderbox", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("packs", { autoIncrement: true });
      const store = (await done(opening)).transaction("packs", "readwrite").objectStore("packs");
      for (const pack of packs) store.add(pack);
      return done(store.count());
    }, toAdd);
  expect(await countPacks([{ entries: "", records: "" }])).toBe(1);
  await page.goto("#/settings");
  for (const name of ["Erase everything", "Go on without an export"]) await button(page, name).press("Enter");
  await button(dialog(page), "Erase everything").press("Enter");
  await expect(dialog(page)).toContainText("Everything was erased.");
  expect(await countPacks([])).toBe(0);
});

test("a held Enter and a double tap do not get through", async ({ page }) => {
  await play(page);
  await page.goto("#/settings");
  await button(page, "Erase everything").press("Enter");
  await button(page, "Go on without an export").focus();
  for (let repeats = 0; repeats < 9; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await button(page, "Go on without an export").dblclick();
  await expect(button(page, "Keep everything")).toBeVisible();
  expect(await gamesIn(page)).toHaveLength(1);
});
