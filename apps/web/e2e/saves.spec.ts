import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { answer, button, cannon, cell, giveUp, goTo, more, press, shotList, status, test } from "./player.ts";

const COMMAND = fileURLToPath(new URL("../../cli/dist/tinderbox.js", import.meta.url));

function terminal(args, input = "") {
  const env = { ...process.env, TINDERBOX_HOME: test.info().outputPath("data") };
  return execFileSync(process.execPath, [COMMAND, ...args], { input, env, encoding: "utf8" });
}

const storedLogs = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .flatMap(([key, text]) => (key.includes("/games/") ? JSON.parse(text).log.join() : []))
      .sort(),
  );

for (const address of ["#/fireball", "#/fireball?level=hard&seed=7", "#/fireball?layout=C3,F7", "#/daily"]) {
  test(`${address} resumes after a reload and in a new tab, marks and redo included`, async ({
    page,
    context,
  }) => {
    await page.goto(address);
    await cannon(page, "top-C").click();
    for (const name of ["B2", "D4"]) await cell(page, name).click();
    await button(page, "Undo").click();
    await page.reload();
    await expect(shotList(page)).toHaveText([/^top-C/]);
    await page.close();

    const again = await context.newPage();
    await again.goto(address);
    await more(again, "Redo");
    await expect(button(again, /marked as a post/)).toHaveCount(2);
  });
}

test("a dice game resumes at its roll, and stays assisted", async ({ page }) => {
  await page.goto("#/elimination?seed=ember");
  for (const name of [/^Sum/, "Undo", /^Yes/, "Redo"]) await button(page, name).click();
  await page.reload();
  await expect(page.getByRole("img", { name: "Dice: 3 and 1" })).toBeVisible();
  await expect(status(page).getByText(/\bassisted$/)).toBeVisible();
});

test("back and forward find the very same games, and close the review", async ({ page }) => {
  await page.goto("#/fireball");
  await cannon(page, "top-C").click();
  await more(page, /^New/);
  await button(page, /^Classic/).click();
  await expect(shotList(page)).toHaveCount(0);
  await giveUp(page);
  await button(page, "Review").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
  await page.goBack();
  await expect(page.getByText(/^Not solved/)).toBeVisible();
  await page.goBack();
  await expect(shotList(page)).toHaveText([/^top-C/]);
  await page.goForward();
  await expect(page.getByText(/^Not solved/)).toBeVisible();
});

test("two tabs keep two games, and two tabs on one game keep in step", async ({ page, context }) => {
  const [other, same] = [await context.newPage(), await context.newPage()];
  await page.goto("#/fireball?seed=1");
  await other.goto("#/fireball?seed=2");
  await same.goto("#/fireball?seed=1");
  await cannon(page, "top-A").click();
  await cannon(other, "top-B").click();
  await expect(shotList(same)).toHaveCount(1);
  await cell(same, "C3").click();
  await expect.poll(() => storedLogs(page)).toEqual(["top-A,post C3", "top-B"]);
});

test("a tab that missed the news does not write over newer moves", async ({ page, context }) => {
  const stale = await context.newPage();
  await stale.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });
  await page.goto("#/fireball?seed=1");
  await cell(page, "A1").click();
  await stale.goto("#/fireball?seed=1");
  await cannon(page, "top-A").click();
  await expect.poll(() => storedLogs(stale)).toEqual(["post A1,top-A"]);
  await cannon(stale, "left-5").click();
  await expect(stale.getByRole("alert")).toContainText("Both are kept");
  await expect.poll(() => storedLogs(page)).toEqual(["post A1,left-5", "post A1,top-A"]);
  await stale.reload();
  await expect(shotList(stale)).toHaveText([/^left-5/]);
});

for (const [state, script] of [
  [
    "blocked",
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      }),
  ],
  [
    "full",
    () => {
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    },
  ],
]) {
  test(`with storage ${state}, play goes on and says so once`, async ({ page }) => {
    await page.addInitScript(script);
    await page.goto("#/fireball?layout=F4");
    await expect(page.getByRole("alert")).toContainText("not being saved");
    await button(page, "Dismiss").click();
    await cannon(page, "left-3").click();
    await goTo(page, "Settings");
    await page.goBack();
    await cell(page, "F4").click();
    await answer(page);
    await expect(page.getByText("Solved in 1 shot!")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("damaged and newer records are reported and left, and the rest open in their review", async ({
  page,
}) => {
  await page.goto("#/fireball?seed=ember");
  await giveUp(page);
  const planted = { "tinderbox/games/damaged": "{<b>", "tinderbox/games/future": '{"version":9}' };
  await page.evaluate((entries) => Object.assign(localStorage, entries), planted);
  await goTo(page, "Stats");
  await expect(page.getByRole("alert")).toContainText(/(?=.*It is damaged)(?=.*newer version)/);
  await page.getByRole("link", { name: /Review$/ }).click();
  await expect(page.getByRole("heading", { name: "The lesson" })).toBeVisible();
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(planted);
});

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("a tab left open over the night of the clock change keeps its game and offers the new one", async ({
    page,
  }) => {
    await page.clock.install({ time: new Date("2027-03-14T00:30:00-05:00") });
    await page.goto("#/daily");
    await cannon(page, "top-A").click();
    await page.clock.fastForward("23:00:00");
    await expect(page.getByText(/^Daily 2027-03-14/)).toBeVisible();
    await button(page, "Play today's").click();
    await expect(page.getByText(/^Daily 2027-03-15/)).toBeVisible();
    await giveUp(page);
    await page.clock.runFor(1000);
    const [posts] = /The posts were on [^.]+/.exec(await status(page).textContent());
    expect(terminal(["daily", "--date", "2027-03-15"], "give up")).toContain(posts);
  });
});

test("a puzzle made in the browser shows its twin, survives a reload, and opens in the terminal", async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.goto("#/make");
  for (const name of ["A1", "A3", "B2", "F6"]) await cell(page, name).click();
  await expect(page.getByText(/It has a twin/)).toBeVisible();
  await expect(button(page, /a post of the twin/).first()).toBeVisible();
  await press(page, /^A1,/, /^A3,/);
  await page.reload();
  await expect(page.getByText(/^Fair/)).toBeVisible();
  await cannon(page, "left-5").click();
  await expect(page.locator(".trail")).toHaveCount(1);

  await button(page, "Share this puzzle").click();
  await button(page, /^Copy: This puzzle/).click();
  await expect(page.getByText("The text is selected")).toBeVisible();
  const address = await page.getByRole("textbox", { name: "This puzzle, for a friend" }).inputValue();
  expect(terminal(["open", address], "mark B2 F6\ncheck")).toContain("\nSolved");
});

test("a game shared from the terminal opens in the browser, and the result copies without spoilers", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const [, code] = /your moves: (\w+)/.exec(
    terminal(["fireball", "--seed", "ember"], "fire tb\nhint\nshare"),
  );
  await page.goto("#/open");
  await page.getByRole("textbox").fill(`  ${code.toLowerCase()} `);
  await page.keyboard.press("Enter");
  await expect(shotList(page)).toHaveText(["top-B → left-2"]);
  await giveUp(page);
  await button(page, "Share").click();
  await button(page, /^Copy: Your result/).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Tinderbox: .* · Not solved after 1 shot.*assisted\n⤵️ 💨\nPuzzle code: \w+\nTo play it/,
  );
});

test("exports go both ways, twice adds nothing, and a bad file changes nothing", async ({ page }) => {
  terminal(["elimination", "--seed", "ember"], "s\nq\nn");
  await page.goto("#/fireball?seed=ember");
  await giveUp(page);
  await goTo(page, "Stats");

  const exported = terminal(["export"]);
  for (const [bytes, words] of [
    [Buffer.from(exported.slice(0, -5)), "Nothing was imported. It is not JSON"],
    [Buffer.from(`\ufeff${exported}`, "utf16le"), "not UTF-8"],
    [Buffer.from(`\ufeff${exported}`), "Imported 1 game; 0 already here."],
    [Buffer.from(exported), "Imported 0 games; 1 already here."],
  ]) {
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "games.json", mimeType: "application/json", buffer: bytes });
    await expect(page.getByText(words)).toBeVisible();
  }
  await expect(page.getByText(/^2 games finished/)).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(terminal(["import", await download.path()])).toBe("Imported 1 game; 1 already here.\n");
});

test("on a phone a large import shows its progress, and its report stays in sight", async ({ page }) => {
  const games = Array.from({ length: 3000 }, (_, at) => ({
    version: 1,
    id: `number${at}`,
    game: "elimination",
    puzzle: "shut-the-box 45 15 13 54 23 25 61 42 22",
    log: ["quit"],
    practice: false,
    started: new Date(at * 1000),
    day: "1970-01-01",
    daily: null,
    par: null,
  }));
  const buffer = Buffer.from(JSON.stringify({ format: "tinderbox", version: 1, games }));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("#/stats");
  const bar = page.waitForFunction(() => document.querySelector("progress[aria-label$='of 3,000']") !== null);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await bar;
  await expect(page.getByText(/^3,000 games finished/)).toBeVisible({ timeout: 20_000 });
  await expect(page.getByText("Imported 3,000 games; 0 already here.")).toBeInViewport();
});
