import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { courseOf } from "@tinderbox/engine/play";
import { setClock, winIn } from "../../../packages/engine/test/dailies.ts";
import { exported, fire, newRun, openDaily, playAll } from "../../../packages/engine/test/games.ts";
import { button, centre, link, PHONE, test } from "./player.ts";

const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

/** On Friday 15 January: a streak of three, Tuesday solved late, and a game left half way. */
async function arriveWithHistory(page, boardsDone = 15) {
  const device = newRun();
  for (const [index, date] of ["09", "10", "11", "13", "14", "15"].entries()) {
    setClock(device, `2027-01-${date}`);
    winIn(openDaily(device.run), 12 - index);
  }
  winIn(openDaily(device.run, "2027-01-12"), 6);
  playAll(device.fireball(), fire("top-A"));
  const boards = courseOf(device.run).chapters.flatMap((chapter) => chapter.boards);
  device.run.course.add(boards.slice(0, boardsDone));

  await page.clock.setFixedTime(new Date("2027-01-15T15:00"));
  await page.goto("#/stats");
  await page.locator("input[type=file]").setInputFiles({
    name: "games.json",
    mimeType: "application/json",
    buffer: Buffer.from(exported(device)),
  });
  await expect(page.getByRole("heading", { name: "7 games finished" })).toBeVisible();
}

const pageHeight = (page) => page.evaluate(() => document.documentElement.scrollHeight);

test.use({ ...TALL_PHONE, locale: "en-GB", contextOptions: { reducedMotion: "reduce" } });

test("a newcomer's home has one main button, and fits a phone", async ({ page }) => {
  await page.goto("#/");
  await expect(page.getByRole("main").locator("a:has(.primary)")).toHaveAccessibleName(
    "Start: Learn to play",
  );
  expect(await pageHeight(page)).toBe(844);
});

test("a full home fits a phone, tells the week, and opens a puzzle from its sign", async ({ page }) => {
  await arriveWithHistory(page);
  await page.goto("#/");
  await expect(page.getByRole("img", { name: /^Daily Fireball, this week/ })).toHaveAccessibleName(
    /Tuesday: gold medal, late/,
  );
  await expect(page.getByRole("img", { name: "15 of 61 boards done" })).toBeVisible();
  await expect(link(page, /^Go on/)).toBeVisible();
  expect(await pageHeight(page)).toBe(844);
  const { x, y } = await centre(page.locator(".home-card.daily > .day-mark").first());
  await page.touchscreen.tap(x, y);
  await expect(page.getByText(/^Solved in 7 shots/)).toBeVisible();
});

test("Riddles offers a newcomer easy, and one tap starts it", async ({ page }) => {
  await page.goto("#/");
  await page
    .getByRole("main")
    .getByRole("link", { name: /^Riddles/ })
    .click();
  await page.locator(".riddle-choices .primary").click();
  await expect(page.getByText("Easy · 7 × 7")).toBeVisible();
});

test("the main card opens from its words, as well as from its button", async ({ page }) => {
  await page.goto("#/");
  const { x, y } = await centre(page.getByRole("heading", { name: "Learn to play" }));
  await page.mouse.click(x, y, { delay: 150 });
  await expect(page).toHaveURL(/learn\/straight-through/);
});

test("Dice is one entry, for playing alone or together", async ({ page }) => {
  await page.goto("#/");
  await link(page.getByRole("main"), /^Dice/).click();
  await expect(page.getByLabel("Rounds")).toBeHidden();
  await button(page, "Add a computer").click();
  await page.getByLabel("Rounds").selectOption("2");
  await button(page, "Start the match").click();
  await page.goto("#/");
  await expect(link(page.getByRole("main"), /^Dice/)).toContainText("Elimination: You and Computer");
});

test("the course opens only the chapter to go on with", async ({ page }) => {
  await arriveWithHistory(page);
  await page.goto("#/learn");
  await expect(link(page, "From the edge inwards: board 2, done")).toBeVisible();
  await expect(link(page, "Master boards: board 1")).toBeHidden();
  await page.getByRole("heading", { name: "11. Master boards" }).click();
  await expect(link(page, "Master boards: board 1")).toBeVisible();
});

test("a finished course says so, at home too", async ({ page }) => {
  await arriveWithHistory(page, Infinity);
  for (const address of ["#/", "#/learn"]) {
    await page.goto(address);
    await expect(page.getByText("You have finished the course: all 61 boards.")).toBeVisible();
  }
});

test("statistics open on the streak and a chart with axes", async ({ page }) => {
  test.slow();
  await arriveWithHistory(page);
  await page.reload();
  await expect(page.getByText("3 days in a row")).toBeInViewport();
  const chart = page.getByRole("img", { name: /^Shots over par/ });
  // These games were stored with no par, and the latest five have theirs worked out in the background.
  await expect(chart.locator("circle")).toHaveCount(5, { timeout: 45_000 });
  await expect(chart).toBeInViewport({ ratio: 1 });
  await expect(chart.locator("text", { hasText: "Par" })).toBeVisible();
});

test("statistics keep their place after Back, even if what is above it has grown", async ({ page }) => {
  await arriveWithHistory(page);
  await page.locator("summary").press("Enter");
  await page.locator(".history + button").press("Enter");
  const oldest = page.locator(".history a").nth(7);
  await oldest.press("Enter");
  await expect(page.locator(".board")).toBeVisible();
  // As when a chart appears, once its pars have been worked out.
  await page.evaluate(() => {
    document.body.style.paddingTop = "900px";
  });
  await page.goBack();
  await expect(oldest).toBeInViewport();
  await expect(page.locator("details")).toHaveAttribute("open");
});

test("the calendar shows the streak, and draws a late day differently", async ({ page }) => {
  await arriveWithHistory(page);
  await page.goto("#/calendar");
  await expect(page.getByText("3 Daily Fireball streak")).toBeVisible();
  const disc = (name) => button(page, name).locator(".disc").first();
  await expect(disc(/^Tuesday 12 January\. Daily Fireball: gold medal, late/)).toHaveCSS("fill", "none");
  await expect(disc(/^Friday 15 January/)).not.toHaveCSS("fill", "none");
});

for (const [locale, heading, hasWeekInfo] of [
  ["en-US", "Sun", true],
  ["de-DE", "Mo", true],
  ["en-US", "Mon", false],
]) {
  test.describe(`in ${locale}, ${hasWeekInfo ? "with" : "without"} the browser's week info`, () => {
    test.use({ locale });

    test(`the week starts with ${heading}`, async ({ page }) => {
      if (!hasWeekInfo)
        await page.addInitScript(() => {
          for (const name of ["getWeekInfo", "weekInfo"]) delete Intl.Locale.prototype[name];
        });
      await page.goto("#/calendar");
      await expect(page.locator(".month > span").first()).toHaveText(heading);
    });
  });
}

for (const colorScheme of ["dark", "light"]) {
  test(`with a history and everything unfolded, no page has an axe finding (${colorScheme})`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await arriveWithHistory(page);
    for (const [address, words] of [
      ["#/", "Ways to play"],
      ["#/learn", "Master boards"],
      ["#/stats", "Progress"],
      ["#/calendar", "Solved late"],
      ["#/settings", "Theme"],
    ]) {
      await page.goto(address);
      await expect(page.getByRole("main")).toContainText(words);
      await page.locator("details").evaluateAll((all) => all.map((each) => each.setAttribute("open", "")));
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ["violations"] })
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`),
          address,
        )
        .toEqual([]);
    }
  });
}
