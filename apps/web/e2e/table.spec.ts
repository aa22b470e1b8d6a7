import { expect } from "@playwright/test";
import { button, goTo, link, more, PHONE, press, query, quit, test } from "./player.ts";

test.use(PHONE);

test("two people and a computer play a match to its end, with a reload in the middle", async ({ page }) => {
  await page.goto(
    `#/elimination?${query({ players: "<b>Red</b>,Blue,computer", rounds: "1", rolls: "1 1,1 1,2 2,2 2", seed: "1" })}`,
  );
  await press(page, "Throw the dice", "Sum 2", "Throw the dice");
  await expect(page.getByRole("main")).toContainText("<b>Red</b> scored 76");
  await expect(button(page, "Tile 2, down")).toBeVisible();
  await press(page, "Start Blue's turn");
  await expect(button(page, "Tile 2, standing")).toBeVisible();
  await press(page, "Throw the dice");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Blue has 78");
  await expect(page.getByRole("main")).toContainText("To beat 76, by <b>Red</b>");
  await press(page, "Sum 4", "Throw the dice", "Start Computer's turn", "Skip ahead");
  await expect(page.getByRole("main")).toContainText("Winner: Computer");
  await press(page, "Rematch");
  await expect(page.getByRole("main")).toContainText("Blue's turn");
  await expect(page.getByRole("main")).toContainText(/Matches:.*Computer 1/);
});

test("a table shows chances only once the setting is on", async ({ page }) => {
  const table = "#/elimination?players=Red,Blue&seed=1";
  await page.goto(table);
  // The hint comes from the same answer as the chances.
  await page.getByRole("region", { name: "Status" }).press("h");
  await press(page, "Show a hint");
  await expect(page.getByRole("main")).toContainText("%");
  await press(page, "Throw the dice");
  await expect(page.getByRole("region", { name: "Scoreboard" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("%");
  await page.goto("#/settings");
  await press(page.getByRole("group", { name: /chances/ }), "On");
  await page.goto(table);
  await expect(page.getByRole("main")).toContainText("Chance to win the round");
});

test("a match is ended early only after a question", async ({ page }) => {
  await page.goto("#/elimination?players=Red,Blue&seed=1");
  await press(page, "Throw the dice");
  await more(page, "End the match", "Keep playing");
  await expect(page.getByRole("main")).toContainText("Red's turn");
  await more(page, "End the match", /end the match/i);
  await expect(button(page, "Rematch")).toBeVisible();
});

test("the winner, whole names and totals are in view after six players' twenty rounds", async ({ page }) => {
  const players = "computer,novice,novice,novice,novice,novice";
  await page.goto(`#/elimination?${query({ players, rounds: "20", seed: "1" })}`);
  await press(page, "Skip ahead");
  await expect(button(page, "Rematch")).toBeVisible({ timeout: 30_000 });
  const scoreboard = page.getByRole("region", { name: "Scoreboard" });
  for (const [width, height] of [
    [360, 640],
    [667, 320],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole("main").getByText(/^Winner/)).toBeInViewport({ ratio: 0.99 });
    await expect(scoreboard.getByRole("columnheader", { name: "Total" })).toBeInViewport({ ratio: 0.99 });
    await expect(scoreboard.getByRole("cell").last()).toBeInViewport({ ratio: 0.99 });
    expect(await scoreboard.getByText("Computer").evaluate((name) => name.getClientRects().length)).toBe(1);
  }
  await more(page, "Scores by round");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(120);
});

test("tiles read as one number fit their columns", async ({ page }) => {
  const players = "novice,novice,novice,novice,novice,novice";
  const rules = { rules: "shut-the-box", scoring: "digits", rolls: Array(48).fill("1 1").join() };
  await page.goto(`#/elimination?${query({ players, rounds: "4", ...rules })}`);
  await press(page, "Skip ahead");
  await expect(page.getByRole("row").last()).toContainText("53827156");
  const spilt = await page
    .getByRole("cell")
    .evaluateAll((cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length);
  expect(spilt).toBe(0);
});

test("a hint leaves the score to beat in view", async ({ page }) => {
  await page.goto(`#/elimination?${query({ players: "Red,Blue", rolls: "1 1,1 1,2 3" })}`);
  await press(page, "Throw the dice", "Sum 2", "Throw the dice", "Start Blue's turn", "Throw the dice");
  await press(page, "Hint");
  await expect(page.getByRole("region", { name: "Coach" })).toContainText("%");
  await expect(page.getByRole("definition").getByText("76, by Red")).toBeInViewport({ timeout: 2000 });
});

test("Start is in view with six players", async ({ page }) => {
  await page.goto("#/table");
  await press(page, ...Array(4).fill("Add a person"));
  await expect(button(page, "Start the match")).toBeInViewport({ ratio: 0.99, timeout: 2000 });
});

test("a table is set up in a few taps, and remembered", async ({ page }) => {
  await page.goto("#/table");
  await button(page, "Add a person").tap();
  await press(page, "Start the match");
  await expect(page.getByRole("main")).toContainText("Your turn");
  await goTo(page, "New table");
  await expect(page.getByLabel("Seat 3", { exact: true })).toHaveValue("Player 3");
});

test("the lowest score is none until there is one, and outlasts a reload", async ({ page }) => {
  await page.goto("#/elimination?seed=ember");
  await expect(page.getByRole("main")).toContainText("A low score is good.");
  await press(page, /^Sum/);
  await quit(page);
  await page.reload();
  await expect(page.getByRole("main")).toContainText(/Lowest this run (\d+) · Best ever \1/);
});

test("Back closes a dialog first, and leaves the game in one step once the dialog is closed", async ({
  page,
}) => {
  await page.goto("#/");
  await press(page, "Menu");
  await link(page, "Dice").tap();
  await press(page, "Start");
  await more(page, "New game");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await more(page, "Share", "Close");
  await page.goBack();
  await expect(page.getByRole("main")).toContainText("Who plays?");
});

async function finishMatch(page) {
  await page.goto(`#/elimination?${query({ players: "Red,Blue", rounds: "1", rolls: "1 1,1 1,2 2,2 2" })}`);
  await press(page, "Throw the dice", "Sum 2", "Throw the dice", "Start Blue's turn");
  await press(page, "Throw the dice", "Sum 4", "Throw the dice");
  await expect(page.getByRole("main")).toContainText("Winner: Blue");
}

test.describe("with no service worker to fall back on", () => {
  test.use({ serviceWorkers: "block" });

  test("Review in the history opens a table's review, which can be tried again if its worker fails", async ({
    page,
    context,
  }) => {
    await context.route("**/coach-worker*", (route) => route.abort());
    await finishMatch(page);
    await page.goto("#/stats");
    await link(page, /Review/).tap();
    await expect(page.getByRole("dialog")).toContainText("The coach could not answer.");
    await context.unroute("**/coach-worker*");
    await press(page, "Try again");
    await expect(page.getByRole("dialog")).toContainText("Round 1: Red scored 76");
  });
});

test("going Back to a reviewed dice game adds no history entry", async ({ page }) => {
  await page.goto("#/elimination?seed=ember");
  await press(page, /^Sum/);
  await quit(page);
  await page.goto("#/stats");
  await link(page, /Review/).tap();
  await expect(page.getByRole("dialog")).toContainText("came from");
  await press(page, "Close", "Play again");
  await expect(button(page, "Hint")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("main")).toContainText("You quit.");
  // An entry pushed on the way back would have taken the place of the later game.
  await page.goForward();
  await expect(button(page, "Hint")).toBeVisible();
});
