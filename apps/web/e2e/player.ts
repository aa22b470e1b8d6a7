import { test as base, expect } from "@playwright/test";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cannon = (page, name) => button(page, `Fire ${name}`);
export const cell = (page, name) => button(page, new RegExp(`^${name},`));
/** On a phone it is there only while the menu is open. */
export const shotList = (page) => page.getByRole("list", { name: "Shots" }).locator("span");
export const status = (page) => page.getByRole("region", { name: "Status" });
export const query = (options) => new URLSearchParams(options).toString();

/** Every test also fails on an uncaught error, a blocked resource or a request to another origin. */
export const test = base.extend({
  async context({ context, baseURL }, use) {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "console",
      (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
    );
    context.on(
      "request",
      (request) =>
        /^(blob|data):/.test(request.url()) ||
        request.url().startsWith(baseURL) ||
        faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Presses buttons by keyboard, which never has to wait. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).press("Enter");
}

/** Long enough that the next tap is not taken for half of a double tap. */
export const pause = (page) => page.waitForTimeout(520);

export const dialog = (page) => page.getByRole("dialog");

/** Presses a button in the menu of a screen of play, and then any others. */
export async function more(page, name, ...next) {
  await press(page, "More");
  await press(dialog(page), name);
  await press(page, ...next);
}

/** Follows one of the site's links from a screen of play. */
export async function goTo(page, name) {
  await press(page, "More");
  await link(dialog(page), name).press("Enter");
}

/** From the home page. */
export const playFireball = (page) => link(page.getByRole("main"), /^Fireball/).click();
export async function playElimination(page) {
  await link(page.getByRole("main"), /^Dice/).click();
  await press(page, "Start");
}

export const ANSWER = /^(Answer|Check)/;
export const answer = (page) => press(page, ANSWER, /^Yes/);
export const quit = (page) => more(page, "Quit", /^Yes/);
export const giveUp = (page) => more(page, "Give up", /^Yes/);

/** The first help in a game that counts, which says what it costs. Later ones are a plain press. */
export const askForHint = (page) => press(page, "Hint", /^Show/);

/** Reads a hint on, to the first page that tells the player what to do. */
export async function readHint(page) {
  await expect(button(page, "Hide")).toBeVisible();
  // Only a button that turns the page takes quick presses.
  const onwards = page.locator(".hint-buttons .primary[data-quick]");
  while (await onwards.isVisible()) await onwards.press("Enter");
}

export const openDetails = (page) => page.locator(".coach-card summary").press("Enter");
export const askForOdds = (page) => more(page, "Odds", /^Show/);

export async function centre(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events. Each step is the fingers that are down; the last lifts them. */
export async function touch(page, ...steps) {
  const screen = await page.context().newCDPSession(page);
  for (const [index, points] of [...steps, []].entries()) {
    const type =
      points.length === 0
        ? "touchEnd"
        : points.length > (steps[index - 1]?.length ?? 0)
          ? "touchStart"
          : "touchMove";
    await screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  }
}

export async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reaches it.");
}
