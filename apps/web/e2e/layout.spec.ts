import { expect } from "@playwright/test";
import { button, giveUp, test } from "./player.ts";

const SIZES = [
  [360, 640],
  [390, 844],
  [667, 320],
  [1280, 800],
];

const key = (name) => (page) => page.keyboard.press(name);
const choose = (name) => (page) => button(page, name).press("Enter");

/** An address, and steps that each change what the status area holds. */
const SCREENS = {
  Fireball: ["fireball?seed=ember", choose("Hint"), choose("Show a hint"), giveUp],
  riddle: ["riddle?grade=easy&seed=1", choose("Hint"), choose("Show a hint"), giveUp, choose("Solution")],
  lesson: ["learn/two-turns-example", key("n")],
  dice: [
    "elimination?seed=ember",
    choose("Hint"),
    choose("Show a hint"),
    choose(/^Sum/),
    choose(/^Values/),
    choose(/^Sum/),
  ],
  "dice lesson": ["learn/dice", choose(/^Sum/)],
  table: [
    "elimination?players=Red,Blue,Green,Gold&seed=1",
    choose("Throw the dice"),
    choose("Hint"),
    choose("Show a hint"),
  ],
  "turn's end": [
    "elimination?players=Red,Blue&rolls=1+1,1+1",
    ...["Throw the dice", "Sum 2", "Throw the dice", "Start Blue's turn"].map(choose),
  ],
  duel: [
    "duel?players=Red,Blue&seed=1",
    ...[/^Ready/, /^Deal/, /^Ready/, /^Deal/, /^Start/, "Fire top-B", "Blue's turn", /^Show this/].map(
      choose,
    ),
    giveUp,
  ],
  editor: ["make?layout=A1,A3,B2,F6", choose("Make it a riddle")],
};

function overflowOf(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });
}

for (const [name, [address, ...steps]] of Object.entries(SCREENS)) {
  for (const [width, height] of SIZES) {
    test(`${name} fits ${width} × ${height}, and its stage stays put`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.goto(`#/${address}`);
      const stage = page.locator(".stage");
      await stage.waitFor();
      await page.evaluate(() => document.fonts.ready);
      const place = await stage.boundingBox();
      expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
      for (const step of steps) {
        await step(page);
        await expect.poll(() => stage.boundingBox()).toEqual(place);
        expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
      }
    });
  }

  test(`${name} does not scroll sideways with text at 200%`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`#/${address}`);
    await page.locator(".stage").waitFor();
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    expect((await overflowOf(page)).across).toBe(0);
  });
}

test("home fits 360 × 640 with yesterday's riddle and a full table to go on with", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.install({ time: new Date("2027-03-01T12:00") });
  await page.goto("#/riddle?date=today");
  await page.getByLabel(/^A1,/).click();
  await page.clock.setSystemTime(new Date("2027-03-02T12:00"));
  await page.goto("#/elimination?players=Alexandra,Bartholomew,Christopher,Dominique,Evangeline,Frederick");
  await button(page, "Throw the dice").click();
  await page.goto("#/");
  await page.getByText("It can still add to your streak.").waitFor();
  await page.getByText("Elimination at a table").waitFor();
  await page.evaluate(() => document.fonts.ready);
  expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
});

test("home fits 360 × 640, for a newcomer and with a game to go on with", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  async function expectHomeToFit(words) {
    await page.goto("#/");
    await page.getByText(words, { exact: true }).waitFor();
    await page.evaluate(() => document.fonts.ready);
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  }
  await expectHomeToFit("Start");
  await page.goto("#/fireball?seed=ember");
  await choose("Fire top-B")(page);
  await expectHomeToFit("Go on");
});

test("a question's Yes keeps clear of the last tap", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 320 });
  await page.goto("#/elimination?seed=ember");
  const yes = button(page, /^Yes/);
  async function ask() {
    await choose("More")(page);
    await choose("Quit")(page);
    return yes.boundingBox();
  }
  const usual = await ask();
  await page.keyboard.press("Escape");
  const [x, y] = [usual.x + usual.width / 2, usual.y + usual.height / 2];
  await page.mouse.click(x, y);

  const moved = await ask();
  expect(Math.hypot(moved.x - usual.x, moved.y - usual.y)).toBeGreaterThan(usual.height);
});
