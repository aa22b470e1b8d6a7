import { expect } from "@playwright/test";
import { button, link, press, quit, test } from "./player.ts";

const heading = (page) => page.getByRole("heading", { level: 1 });

test("an address that changes while the page starts is followed", async ({ page }) => {
  // The first reading of the saved games comes before the first drawing.
  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      Storage.prototype.getItem = getItem;
      queueMicrotask(() => location.assign("#/open"));
      return getItem.call(this, key);
    };
  });
  await page.goto("#/settings");
  await expect(heading(page)).toHaveText("Open a code");
});

test("Back, Forward and reload to a reviewed dice game push no entry", async ({ page }) => {
  await page.addInitScript(() => {
    const { pushState } = history;
    history.pushState = (...entry) => {
      sessionStorage.pushes = Number(sessionStorage.pushes ?? 0) + 1;
      pushState.apply(history, entry);
    };
  });
  const pushes = () => page.evaluate(() => sessionStorage.pushes);
  await page.goto("#/elimination?seed=7");
  await quit(page);
  const id = await page.evaluate(() => history.state.gameId);
  await link(page, "Home").click();
  const before = await pushes();

  const review = page.getByRole("dialog");
  await page.goto(`#/game/${id}`);
  await expect(review).toBeVisible();
  await button(review, "Close").click();
  await link(page, "Home").click();
  for (const move of ["goBack", "goBack", "goForward", "reload"]) {
    await page[move]();
    await expect(review).toBeVisible({ visible: page.url().includes(id) });
  }
  await expect(review).toBeVisible();
  expect(await pushes()).toBe(before);
  await page.goForward();
  await expect(page).toHaveURL(/#\/$/);
});

test("the header leads out of the tutorial, and a reload keeps a question", async ({ page }) => {
  await page.goto("#/fireball?seed=7");
  await press(page, "Fire top-A");
  const id = await page.evaluate(() => history.state.gameId);
  await page.goto("#/fireball?seed=7&tutorial=1");
  await page.reload();
  await expect(button(page, "Look anyway")).toBeVisible();
  await page.goto("#/fireball?tutorial=1");
  await press(page, "Fire top-B");
  await link(page, "Home").click();
  await link(page, "Fireball").click();
  await expect.poll(() => page.evaluate(() => history.state?.gameId)).toBe(id);
});
