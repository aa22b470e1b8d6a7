import { expect } from "@playwright/test";
import { button, cannon, cell, centre, PHONE, pause, press, test, touch } from "./player.ts";

const result = (page, name) => cannon(page, name).locator(".shot-result");
const running = (page) =>
  page.locator(".board").evaluate((board) =>
    board
      .getAnimations({ subtree: true })
      .filter((animation) => animation instanceof CSSAnimation)
      .map(({ animationName, effect }) => `${animationName} ${effect.getComputedTiming().endTime}`)
      .sort(),
  );

test("the two ends of a shot share a shape, which no other pair has, and show no digit", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  await press(page, "Fire left-3", "Fire left-9");
  const shape = (name) => result(page, name).locator(".shape").getAttribute("d");
  expect(await shape("top-E")).toBe(await shape("left-3"));
  expect(await shape("left-9")).not.toBe(await shape("left-3"));
  await expect(cannon(page, "left-3")).toHaveText("");
  await expect(cannon(page, "left-3").locator(".gun")).toHaveCount(0);
});

test("a result says whether the marks explain it", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  await press(page, "Fire left-3");
  const end = cannon(page, "top-E");
  await expect(end).toHaveAccessibleDescription(/do not explain it yet/);
  await press(page, /^F4,/);
  await expect(end).toHaveAccessibleDescription(/Your marks explain it/);
  await press(page, /^C3,/);
  await expect(end).toHaveAccessibleDescription(/the wrong way/);
});

test("a long hidden flight is timed like a short one", async ({ page }) => {
  await page.goto("#/fireball?layout=B2");
  const timing = async (name) => {
    await press(page, `Fire ${name}`);
    return running(page);
  };
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  const short = await timing("left-1");
  expect(short.join()).toContain("rumble");
  expect(await timing("left-3")).toEqual(short);
});

test("with reduced motion a shot has no animation, and its result is there at once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/fireball?layout=F4");
  await press(page, "Fire left-3");
  expect(await running(page)).toEqual([]);
  await expect(result(page, "top-E")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

  test("a riddle has wide cells and no cannons, and a lane can be tried", async ({ page }) => {
    await page.goto("#/riddle?grade=expert&seed=a");
    expect((await cell(page, "J10").boundingBox()).width).toBeGreaterThanOrEqual(32);
    await expect(page.locator(".gun")).toHaveCount(0);
    await button(page, "Try top-C").tap();
    await expect(page.locator(".trail.preview")).toHaveCount(1);
  });

  test("a tap on the frame fires nothing", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    const { x, y } = await centre(cell(page, "A5"));
    const { width } = await cell(page, "A5").boundingBox();
    for (const past of [2, 6, 9]) {
      await touch(page, [{ x: x - width / 2 - past, y }]);
      await pause(page);
    }
    await expect(page.locator(".shot-result")).toHaveCount(0);
    await cannon(page, "left-5").tap();
    await expect(result(page, "left-5")).toBeVisible();
  });
});
