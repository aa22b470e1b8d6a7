import { expect } from "@playwright/test";
import { axeFindings } from "./axe.ts";
import { answer, button, cannon, cell, more, PHONE, press, test } from "./player.ts";
import { TOUR } from "./screens.ts";

// words.spec.ts tours a phone in the light theme, in every language.
for (const [device, colorScheme, options] of [
  ["desktop", "dark", {}],
  ["desktop", "light", {}],
  ["phone", "dark", PHONE],
]) {
  test.describe(`${device}, ${colorScheme}`, () => {
    test.use({ ...options, colorScheme, contextOptions: { reducedMotion: "reduce" } });

    test("no screen has an axe finding or scrolls sideways", async ({ page }, info) => {
      test.slow();
      for (const [index, [name, arrive, words]] of TOUR.entries()) {
        await arrive(page);
        await expect(page.getByRole("main")).toContainText(words);
        expect.soft(await axeFindings(page), name).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
          .toBe(page.viewportSize().width);
        // For a person to look through.
        await page.screenshot({ path: info.outputPath(`${String(index).padStart(2, "0")} ${name}.png`) });
      }
    });
  });
}

test.describe("with the browser's text at 200% on a phone", () => {
  test.use({ ...PHONE, isMobile: false, contextOptions: { reducedMotion: "reduce" } });

  test("no screen is wider than the window", async ({ page, context }, info) => {
    await (await context.newCDPSession(page)).send("Page.setFontSizes", {
      fontSizes: { standard: 32, fixed: 26 },
    });
    for (const [index, [name, arrive, words]] of TOUR.entries()) {
      await arrive(page);
      await expect(page.getByRole("main")).toContainText(words);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
      await page.screenshot({ path: info.outputPath(`${String(index).padStart(2, "0")} ${name}.png`) });
    }
  });
});

test("in forced colours each kind of cell still looks different", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await page.goto("#/fireball?layout=B2,D2");
  for (const name of ["B2", "F2"]) await cell(page, name).click();
  await cell(page, "H2").click({ button: "right" });
  await answer(page);
  const looks = await Promise.all(
    ["B2", "D2", "F2", "H2", "J2"].map((name) =>
      cell(page, name).evaluate((element) => {
        const { content, backgroundColor, borderStyle } = getComputedStyle(element, "::after");
        return [content, backgroundColor, borderStyle].join();
      }),
    ),
  );
  expect(new Set(looks).size).toBe(5);

  await page.goto("#/elimination");
  const die = await page
    .locator(".die")
    .first()
    .evaluate((element) => {
      const { fill, backgroundColor, backgroundImage } = getComputedStyle(element);
      return [fill === backgroundColor, backgroundImage];
    });
  expect(die).toEqual([false, "none"]);
});

test("a shot is animated, but not under reduced motion", async ({ page }) => {
  const animationsFrom = (name) =>
    cannon(page, name).evaluate(async (element) => {
      element.click();
      await new Promise(requestAnimationFrame);
      return document.getAnimations().length;
    });
  await page.goto("#/fireball");
  expect(await animationsFrom("top-A")).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  expect(await animationsFrom("top-C")).toBe(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("#/settings");
  await press(page, "Reduced");
  await page.goto("#/fireball");
  expect(await animationsFrom("top-E")).toBe(0);
});

test("the theme and the mute are remembered", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.notes = 0;
    AudioScheduledSourceNode.prototype.start = function (...args) {
      window.notes++;
      start.apply(this, args);
    };
  });
  await page.goto("#/settings");
  await button(page, "Dark").click();
  await page.goto("#/fireball");
  await cannon(page, "top-A").click();
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await more(page, "Mute", "Close");
  await page.reload();
  await cannon(page, "top-B").click();
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(18, 20, 28)");
});

test("the header fits at every width between a phone and a desktop", async ({ page }) => {
  await page.goto("#/");
  for (let width = 360; width <= 1000; width += 16) {
    await page.setViewportSize({ width, height: 800 });
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      `at ${width}`,
    ).toBeLessThanOrEqual(width);
  }
});
