import { expect } from "@playwright/test";
import { cannon, dialog, press, test } from "./player.ts";

const alert = (page) => page.getByRole("alert");

function fillStorage() {
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.setItem(`filler ${size}`, "x".repeat(size));
    } catch {}
  }
}

function block(names) {
  for (const name of names)
    Object.defineProperty(name === "cookie" ? document : window, name, {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
}

/** Copies the stored game until local storage is nine tenths full. */
function multiplyGames() {
  const record = JSON.parse(Object.entries(localStorage).find(([key]) => key.includes("/games/"))[1]);
  for (let [at, size] = [0, 0]; size < 4_500_000; at++) {
    const id = `number${at}`;
    const text = JSON.stringify({ ...record, id, started: new Date(at * 1000) });
    localStorage.setItem(`tinderbox/games/${id}`, text.padEnd(20_000));
    size += 20_000;
  }
}

async function crowdStorage(page) {
  await page.goto("#/elimination?rolls=1+1,1+1");
  await press(page, "Sum 2");
  await page.evaluate(multiplyGames);
  await page.evaluate(() => (location.hash = "#/"));
}

test("where games cannot move out of local storage, home warns, and exports in one tap", async ({ page }) => {
  await page.addInitScript(block, ["indexedDB"]);
  await crowdStorage(page);
  await expect(alert(page)).toContainText("Erase everything");
  await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  await expect(page.getByText("Exported 226 games.")).toBeVisible();
});

test("where they can, home moves them and never warns", async ({ page }) => {
  await page.addInitScript(() =>
    new MutationObserver(() => {
      window.hasWarned ||= document.querySelector(".room-warning") !== null;
    }).observe(document, { childList: true, subtree: true }),
  );
  await crowdStorage(page);
  await page.waitForFunction(() => localStorage.getItem("tinderbox/archived"));
  expect(await page.evaluate(() => window.hasWarned)).toBe(false);
});

test("home warns when the browser's quota is nearly used", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.estimate = async () => ({ usage: 9e8, quota: 1e9 });
  });
  await page.goto("#/");
  await expect(alert(page)).toContainText("Room for games is running out");
});

test("a game that was not saved is reported in a new tab, until that is dismissed", async ({
  page,
  context,
}) => {
  await page.addInitScript(fillStorage);
  await page.goto("#/fireball?seed=ember");
  await cannon(page, "top-A").click();
  await page.evaluate(() => localStorage.clear());
  await page.close();

  const next = await context.newPage();
  await next.goto("#/");
  await next.reload();
  await expect(alert(next)).toContainText("were not being saved");
  await press(next, "Dismiss");
  await next.reload();
  await expect(next.getByText("Today's Fireball")).toBeVisible();
  await expect(alert(next)).toHaveCount(0);
});

test("with all storage blocked, it is still reported after a reload", async ({ page }) => {
  await page.addInitScript(block, ["localStorage", "sessionStorage", "indexedDB", "cookie"]);
  await page.goto("#/fireball?seed=ember");
  await cannon(page, "top-A").click();
  await page.reload();
  await expect(alert(page)).toContainText("were not being saved");
});

test("it is not reported if the game was saved after all", async ({ page }) => {
  await page.goto("#/fireball?seed=ember");
  await page.evaluate(fillStorage);
  await cannon(page, "top-A").click();
  await expect(alert(page)).toContainText("are not being saved");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
  });
  await cannon(page, "top-B").click();
  await page.reload();
  await expect(page.getByText("16 shots left").first()).toBeVisible();
  await expect(alert(page)).toHaveCount(0);
});

test("erasing everything removes the mark", async ({ page, context }) => {
  await page.addInitScript(fillStorage);
  await page.goto("#/fireball?seed=ember");
  await cannon(page, "top-A").click();
  await page.goto("#/settings");
  expect(await context.cookies()).toHaveLength(1);
  await press(page, "Erase everything", "Go on without an export");
  await press(dialog(page), /^Erase/);
  await expect.poll(() => context.cookies()).toEqual([]);
  expect(await page.evaluate(() => window.name)).toBe("");
});
