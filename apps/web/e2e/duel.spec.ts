import { expect } from "@playwright/test";
import { RECORDED_DUEL } from "@tinderbox/engine/testing";
import { doubleTap, tapQuickly } from "./fingers.ts";
import {
  ANSWER,
  button,
  cannon,
  cell,
  centre,
  dialog,
  giveUp,
  link,
  more,
  PHONE,
  press,
  query,
  status,
  test,
} from "./player.ts";

test.use({ ...PHONE, reducedMotion: "reduce" });

const { options, hidden, turns, headline, line } = RECORDED_DUEL;
const TWO_PEOPLE = `#/duel?${query(options)}`;
const AGAINST_COMPUTER = `#/duel?${query({ ...options, players: "Red,computer" })}`;

const main = (page) => page.getByRole("main");
const largeBoard = (page) => page.getByRole("heading", { level: 1 });
const tap = async (page, target) => tapQuickly(page, await centre(target));
const cellNames = (cells) => cells.map((name) => new RegExp(`^${name},`));
const hide = (page, cells) => press(page, "Ready to hide", ...cellNames(cells), "Hide them");

async function startRace(page) {
  await page.goto(TWO_PEOPLE);
  for (const cells of hidden) await hide(page, cells);
  await press(page, "Start the duel");
}

test("two people duel to the end by touch, with a reload in the middle", async ({ page }) => {
  const tapAll = async (...names) => {
    for (const name of names) await tap(page, button(page, name));
  };
  await page.goto(TWO_PEOPLE);
  for (const cells of hidden) await tapAll("Ready to hide", ...cellNames(cells), "Hide them");
  await tapAll("Start the duel");
  for (const [at, turn] of turns.entries()) {
    const name = at % 2 === 0 ? "Red" : "Blue";
    if (at === 3) await page.reload();
    if (at > 0) await tapAll(`${name}'s turn`);
    await expect(largeBoard(page)).toHaveText(name);
    if (turn.answer) {
      if (turn.isRight) await more(page, "Clear all");
      await tapAll(...cellNames(turn.answer), ANSWER, /^Yes/);
    } else {
      await tapAll(`Fire ${turn.cannon}`);
      await expect(status(page)).toContainText(`${turn.cannon} → ${turn.result}`);
    }
  }
  await expect(page.getByRole("heading", { name: headline })).toBeInViewport();
  await expect(status(page).getByText(line)).toBeInViewport();
  await tapAll("Rematch");
  await expect(main(page)).toContainText("Blue's turn to hide");
});

test("a duel against a computer is two taps from home, and ends up in the statistics", async ({ page }) => {
  await page.goto("#/");
  await link(main(page), /^Duel/).tap();
  await press(page, "Start the duel", "Deal for me", "Fire top-A");
  await expect(status(page).locator(".strip")).toContainText("1 shot");
  await page.goto("#/duel");
  await expect(status(page).locator(".strip")).toContainText("1 shot");
  await giveUp(page);
  await expect(main(page)).toContainText("Winner: Novice");
  await page.goto("#/stats");
  await expect(page.locator("summary", { hasText: /novice/i })).toBeVisible();
  await link(page, /Duel.*Review/).tap();
  await expect(main(page)).toContainText("Winner: Novice");
});

test("a computer closes in on the posts, and leaves one last turn", async ({ page }) => {
  await page.goto(`#/duel?${query({ ...options, players: "computer,Red" })}`);
  await press(page, ...cellNames(hidden[0]), "Hide them");
  await expect(status(page).getByRole("img", { name: /Posts: C3, F4 and D7/ })).toBeVisible();
  const unfired = page.locator(".stage .cannon:not(.spent)");
  const closeness = page.locator(".closeness");
  await expect(closeness).toHaveText("222 layouts left");
  while ((await closeness.textContent()) !== "Knows the answer") {
    const before = await closeness.textContent();
    await unfired.first().press("Enter");
    await page.keyboard.press("k");
    await expect(closeness).not.toHaveText(before);
  }
  await expect(page.locator(".strip .cell.found")).toHaveCount(3);
  await unfired.first().press("Enter");
  await expect(status(page)).toContainText("Only a right answer now draws");
  await unfired.first().press("Enter");
  await press(dialog(page), /^Yes/);
  await expect(main(page)).toContainText("Winner: Computer");
});

test("two computers can be skipped to the end", async ({ page }) => {
  await page.goto(`#/duel?${query({ ...options, players: "computer,novice" })}`);
  await press(page, "Skip ahead");
  await expect(page.getByRole("heading", { name: /^(Winner|Draw)/ })).toBeVisible();
});

test("the page holds the same before the end, wherever the posts were hidden", async ({ browser }) => {
  async function pagesAfterHiding(layouts) {
    const page = await browser.newPage();
    const pages = [];
    async function note(words) {
      await expect(main(page)).toContainText(words);
      pages.push(page.url(), await page.locator("body").innerHTML());
    }
    await page.goto("#/about");
    await page.goto(TWO_PEOPLE);
    await hide(page, layouts[0]);
    await note("Blue's turn to hide");
    await page.goBack();
    await page.goForward();
    await note("Blue's turn to hide");
    // What Blue has only begun to hide is not kept either.
    await press(page, "Ready to hide", ...cellNames(layouts[1]));
    await page.reload();
    await press(page, "Ready to hide");
    await note("0 of 3 posts chosen");
    await press(page, ...cellNames(layouts[1]), "Hide them");
    await note("All the posts are hidden");
    await press(page, "Start the duel");
    await note("Red's turn");
    await press(page, /^Show this board large/);
    await note("0 shots");
    await page.close();
    return pages;
  }
  expect(await pagesAfterHiding(hidden)).toEqual(await pagesAfterHiding(hidden.toReversed()));
});

test("a layout with a twin is refused, and the twin is on the board", async ({ page }) => {
  await page.goto("#/duel?players=Red,computer");
  await press(page, ...cellNames(["A1", "A3", "B2", "F6"]), "Hide them");
  await expect(status(page)).toContainText("would give the same result");
  await expect(cell(page, "A2")).toHaveClass(/twin/);
  await expect(button(page, /marked as a post/)).toHaveCount(4);
});

test("the small board can be seen large, where nothing can be fired", async ({ page }) => {
  await startRace(page);
  await expect(cannon(page, "top-C")).toHaveCount(1);
  await tap(page, button(page, "Show this board large: Blue"));
  await expect(largeBoard(page)).toHaveText("Blue");
  await expect(page.locator("[aria-label^=Fire]")).toHaveCount(0);
  await tap(page, button(page, "Show this board large: Red"));
  await expect(cannon(page, "top-C")).toBeVisible();
});

test("a double tap passes no cover, spends no turn and leaves the ending up", async ({ page }) => {
  await page.goto(TWO_PEOPLE);
  await doubleTap(page, button(page, "Ready to hide"));
  await expect(main(page)).toContainText("Red hides");
  await doubleTap(page, button(page, "Deal for me"));
  await expect(main(page)).toContainText("Blue's turn to hide");
  await press(page, "Ready to hide", "Deal for me", "Start the duel");
  await doubleTap(page, cannon(page, "top-B"));
  await tap(page, cannon(page, "top-E"));
  await expect(status(page)).toContainText("Red's turn is over");
  await doubleTap(page, button(page, "Blue's turn"));
  await expect(status(page)).toContainText("Fire one cannon each turn");
  await expect(largeBoard(page)).toHaveText("Blue");
  await more(page, "Give up");
  await doubleTap(page, button(page, /^Yes/));
  await expect(page.getByRole("heading", { name: "Winner: Red" })).toBeVisible();
});

test("each side has its review, which outlasts a reload, and the code of its moves opens on the ending", async ({
  page,
  browser,
}) => {
  await startRace(page);
  await press(page, "Fire top-B", "Blue's turn", "Fire top-C");
  await giveUp(page);
  for (const [name, shot] of [
    ["Red", "top-B"],
    ["Blue", "top-C"],
  ]) {
    await more(page, `Review ${name}'s shots`);
    await page.reload();
    await press(page, "More");
    await expect(dialog(page).getByRole("listitem")).toContainText([shot]);
    await press(page, "Close", "Back to the game");
  }
  await press(page, "Share");
  const moves = await dialog(page)
    .locator("label", { hasText: "Your moves" })
    .locator("textarea")
    .inputValue();
  const friend = await browser.newPage();
  await friend.goto("#/open");
  await friend.getByRole("textbox").fill(moves);
  await press(friend, "Open");
  await expect(friend.getByRole("heading", { name: "Winner: Red" })).toBeVisible();
  await friend.close();
});

test("a duel of one or three is refused, and the duel under way is kept", async ({ page }) => {
  await page.goto(AGAINST_COMPUTER);
  await press(page, "Deal for me");
  for (const players of ["Red", "Red,Blue,novice"]) {
    await page.goto(`#/duel?players=${players}`);
    await expect(main(page)).toContainText(/A duel .*(2|two) players/);
  }
  await page.goto("#/duel");
  await expect(status(page)).toContainText("Red's turn");
});

test("one tap on a level starts a new duel between the same players, and the old one is kept", async ({
  page,
}) => {
  await page.goto(AGAINST_COMPUTER);
  await press(page, "Deal for me", "Fire top-A");
  for (const [level, posts] of [
    ["Fog", "3 to 6 posts"],
    ["Fog", "3 to 6 posts"],
    ["Easy", "3 posts"],
  ]) {
    await more(page, "New duel");
    await press(dialog(page), new RegExp(`^${level}`));
    await expect(dialog(page)).toHaveCount(0);
    await expect(status(page)).toContainText(`Choose ${posts} for Computer to find.`);
    await press(page, "Deal for me");
  }
  await page.goto("#/stats");
  await link(page, /Duel/).last().tap();
  await expect(status(page)).toContainText("Shot 1 by Red: top-A");
});

test("the form seats a friend, and offers the duel that was left", async ({ page }) => {
  await page.goto(AGAINST_COMPUTER);
  await press(page, "Deal for me");
  await more(page, "New duel");
  await press(page, "Change the players");
  await expect(button(page, /^Go on: Duel against the computer/)).toBeVisible();
  await page.getByRole("radio", { name: /A friend/ }).tap();
  await page.getByLabel("Seat 2").fill("<b>Blue</b>");
  await page.getByLabel("Level").selectOption("fog");
  await press(page, "Start the duel");
  await expect(main(page)).toContainText("<b>Blue</b> must look away");
  await press(page, "Ready to hide");
  await expect(status(page)).toContainText("3 to 6 posts");
});

test("chosen posts outlast a reload, and the nearest fair layout is a tap away", async ({ page }) => {
  await page.goto("#/duel?players=Red,computer&level=classic");
  await press(page, ...cellNames(["A1", "B2", "A3", "F6"]));
  await page.reload();
  await press(page, "Deal for me", "Keep mine", "Hide them");
  await expect(status(page).getByText(/The nearest fair layout moves/)).toBeInViewport({ ratio: 1 });
  await press(page, "Move and hide");
  await expect(status(page).locator(".strip")).toBeVisible();
});
