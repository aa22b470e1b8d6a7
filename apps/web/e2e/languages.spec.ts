import { expect } from "@playwright/test";
import { askForHint, cannon, cell, goTo, press, test } from "./player.ts";

const speaks = (page, language) => expect(page.locator("html")).toHaveAttribute("lang", language);
const choose = (page, language) => page.getByRole("combobox").selectOption(language);
const coach = (page) => page.locator(".coach-card");
const hintsTaken = (page) =>
  page.evaluate(
    () =>
      Object.entries(localStorage)
        .filter(([key]) => key.includes("/games/"))
        .join()
        .match(/"hint"/g).length,
  );

function setDevice(page, languages) {
  return page.evaluate((value) => {
    Object.defineProperty(navigator, "languages", { value, configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, languages);
}

test("a change of the device's language keeps the hint on its page, uncounted", async ({ page }) => {
  await page.goto("#/riddle?seed=1");
  await askForHint(page);
  await expect(coach(page)).not.toContainText("hinking");
  const first = await coach(page).textContent();
  await page.keyboard.press("h");
  await expect(coach(page)).not.toHaveText(first);
  const second = await coach(page).textContent();

  await setDevice(page, ["tlh", "en-XA"]);
  await speaks(page, "en-XA");
  await expect(coach(page)).not.toHaveText(second);
  await setDevice(page, ["en-US"]);
  await expect(coach(page)).toHaveText(second);
  expect(await hintsTaken(page)).toBe(1);
});

for (const address of ["fireball?seed=1", "elimination?seed=1"])
  test(`a hint in ${address} stays open across a visit to Settings`, async ({ page }) => {
    await page.goto(`#/${address}`);
    await askForHint(page);
    await expect(coach(page)).not.toContainText("hinking");
    const hint = await coach(page).textContent();
    await goTo(page, "Settings");
    await choose(page, "de");
    await speaks(page, "de");
    await choose(page, "system");
    await speaks(page, "en");
    await page.goBack();
    await expect(coach(page)).toHaveText(hint);
    expect(await hintsTaken(page)).toBe(1);
  });

test("posts that are half hidden for a duel outlast a change of language", async ({ page }) => {
  await page.goto("#/duel?players=Red,Blue");
  await press(page, "Ready to hide");
  await cell(page, "C3").press("Enter");
  const label = await cell(page, "C3").getAttribute("aria-label");
  await setDevice(page, ["en-XA"]);
  await speaks(page, "en-XA");
  await expect(page.getByLabel(label)).toHaveCount(0);
  await setDevice(page, ["en"]);
  await expect(page.getByLabel(label)).toBeVisible();
});

test("a choice reaches another tab, and outlasts a reload", async ({ page, context }) => {
  await page.goto("#/fireball?layout=F4");
  await cannon(page, "left-10").click();
  const other = await context.newPage();
  await other.goto("#/settings");
  await choose(other, "ja");
  await speaks(page, "ja");
  await page.reload();
  await speaks(page, "ja");
});

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("words that cannot be fetched leave the old language, and can be asked for again", async ({
    page,
  }) => {
    await page.goto("#/settings");
    await page.route(/\.de\.js/, (route) => route.abort());
    await choose(page, "de");
    await expect(page.getByRole("alert")).toContainText("could not be fetched");
    await expect(page.getByRole("combobox")).toHaveValue("system");
    await speaks(page, "en");
    await page.unroute(/\.de\.js/);
    await choose(page, "de");
    await speaks(page, "de");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

const keptWords = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().flatMap(({ url }) => /\.([a-z]{2}(?:-XA)?)\.js/.exec(url)?.[1] ?? []);
  });
const untilOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test.describe("on a German device", () => {
  test.use({ locale: "de-AT" });

  test("only German is kept, and serves offline when the device asks for another", async ({
    page,
    context,
  }) => {
    await page.goto("#/fireball");
    await untilOffline(page);
    expect(new Set(await keptWords(page))).toEqual(new Set(["de"]));
    await context.setOffline(true);
    await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["es"] }));
    await page.goto("#/settings");
    await page.reload();
    await expect(page.getByRole("combobox")).toBeVisible();
    await expect(page.getByRole("alert")).toBeVisible();
    await speaks(page, "de");
  });

  test("a language that is chosen later works offline, with the coach", async ({ page, context }) => {
    await page.goto("#/settings");
    await untilOffline(page);
    const { length } = await keptWords(page);
    await choose(page, "en");
    await expect.poll(() => keptWords(page)).toHaveLength(2 * length);
    await context.setOffline(true);
    await page.goto("#/fireball?seed=1");
    await page.reload();
    await askForHint(page);
    await expect(coach(page)).toContainText("A good");
  });
});
