// What people expect of a game on a phone.

import { expect } from "@playwright/test";
import { button, dialog, giveUp, PHONE, press, test } from "./player.ts";
import { mockSite, SITE } from "./public-site.ts";

test.use(PHONE);

test.describe("at a public address", () => {
  const MESSAGE = /^Tinderbox: .* · Not solved.*\n⤵️ 💨\nhttps:\/\/tinderbox\.example\/play\/#\/open\/\w+$/;
  test.use({ baseURL: SITE });

  test.beforeEach(({ context }) => mockSite(context));

  const addShareSheet = (page, { failure = null } = {}) =>
    page.addInitScript((failure) => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ text, files = [] }) => {
        const { isActive } = navigator.userActivation;
        const pictures = await Promise.all(files.map((file) => createImageBitmap(file)));
        window.shared.push({ text, widths: pictures.map(({ width }) => width), isActive });
        if (failure) throw new DOMException("", failure);
      };
    }, failure);
  const shared = (page) => page.evaluate(() => window.shared);

  async function shareResult(page) {
    await page.goto("#/fireball?seed=ember");
    await press(page, "Fire top-B");
    await giveUp(page);
    await press(page, "Share");
  }

  test("the share sheet gets a link that opens, and no picture", async ({ page }) => {
    await addShareSheet(page);
    await shareResult(page);
    await expect
      .poll(() => shared(page))
      .toEqual([{ text: expect.stringMatching(MESSAGE), widths: [], isActive: true }]);
    await expect(dialog(page)).toBeHidden();

    const [{ text }] = await shared(page);
    await page.evaluate(() => localStorage.clear());
    const friend = await page.context().newPage();
    await friend.goto(text.split("\n").at(-1));
    await expect(button(friend, "Fire top-B")).toBeVisible();
  });

  test("a cancelled sheet is no error, and opens again", async ({ page }) => {
    await addShareSheet(page, { failure: "AbortError" });
    await shareResult(page);
    await expect.poll(() => shared(page)).toHaveLength(1);
    await press(page, "Share");
    await expect.poll(() => shared(page)).toHaveLength(2);
    await expect(dialog(page)).toBeHidden();
  });

  test("a sheet that fails gives way to the dialog, with the same link", async ({ page }) => {
    await addShareSheet(page, { failure: "NotAllowedError" });
    await shareResult(page);
    await expect(dialog(page).getByRole("textbox").first()).toHaveValue(MESSAGE);
  });
});

test("after the site's storage is cleared, the visit is a first one, and an export comes back", async ({
  page,
  context,
  baseURL,
}) => {
  const home = page.getByRole("main");
  await page.goto("#/");
  await expect(home.getByRole("link").first()).toBeVisible();
  const firstVisit = await home.textContent();
  await page.goto("#/daily");
  await press(page, "Fire top-B");
  await giveUp(page);
  await page.goto("#/stats");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  await page.goto("#/");
  await expect(home).not.toHaveText(firstVisit);

  const browser = await context.newCDPSession(page);
  // Now and then Chromium answers without having cleared local storage.
  await expect(async () => {
    await browser.send("Storage.clearDataForOrigin", {
      origin: new URL(baseURL).origin,
      storageTypes: "all",
    });
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("games/");
  }).toPass();
  await page.reload();
  await expect(home).toHaveText(firstVisit);
  await page.goto("#/stats");
  await page.locator("input[type=file]").setInputFiles(await download.path());
  await expect(page.getByText("Imported 1 game; 0 already here.")).toBeVisible();
});

test.describe("the screen", () => {
  const expectLocks = (page, count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);

  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => {
        window.locks++;
        return Object.assign(new EventTarget(), { release: async () => window.locks-- });
      };
    });
    await page.goto("#/fireball?seed=ember");
    await expectLocks(page, 1);
  });

  test("stays on until the puzzle is over", async ({ page }) => {
    await press(page, "Fire top-B");
    await expectLocks(page, 1);
    await giveUp(page);
    await expectLocks(page, 0);
  });

  test("sleeps when left alone, and stays on again at the next move", async ({ page }) => {
    await page.clock.fastForward("04:00");
    await expectLocks(page, 1);
    await page.clock.fastForward("01:01");
    await expectLocks(page, 0);
    await press(page, /^C3,/);
    await expectLocks(page, 1);
  });

  test("sleeps while the puzzle is out of sight", async ({ page }) => {
    for (const isHidden of [true, false]) {
      await page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, isHidden);
      await expectLocks(page, isHidden ? 0 : 1);
    }
    await page.goto("#/");
    await expectLocks(page, 0);
  });
});

test("sounds from before the browser allowed them are never played", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const allowed = new Promise((resolve) => Object.assign(window, { allowSound: resolve, notes: 0 }));
    AudioContext.prototype.resume = () => allowed;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await page.goto("#/fireball?seed=ember");
  await press(page, /^C3,/, /^D3,/, /^E3,/);
  await page.clock.fastForward(1000);
  await page.evaluate(() => window.allowSound());
  await press(page, /^F3,/);
  expect(await page.evaluate(() => window.notes)).toBe(1);
});

test("the Enter that confirms composed text does not submit a code", async ({ page }) => {
  await page.goto("#/open");
  const field = page.getByRole("textbox");
  const problem = page.locator("form").getByRole("alert");
  await field.fill("こんにちは");
  for (const composing of [{ isComposing: true }, { keyCode: 229 }])
    await field.dispatchEvent("keydown", { key: "Enter", ...composing });
  await expect(problem).toBeEmpty();
  await field.press("Enter");
  await expect(problem).not.toBeEmpty();
});
