import { expect } from "@playwright/test";
import { button, goTo, link, more, PHONE, press, query, quit, test } from "./player.ts";

test.use(PHONE);

test("two people and a computer play a match to its end, with a reload in the middle", async ({ page }) => {
  await page.goto(
    `#/elimination?${query({ players: "<b>Red</b>,Blue,computer", rounds: "1", rolls: "1 1,1 1,2 2,2 2", seed: "1" })}`,
  );
  await press(page, "Throw the dice", "Sum 2", "Throw the dice", "Throw the dice");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("To beat: 76, by <b>Red</b>.");
  await press(page, "Sum 4", "Throw the dice", "Skip ahead");
  await expect(page.getByRole("main")).toContainText("Winner: Computer");
  await press(page, "Rematch");
  await expect(page.getByRole("main")).toContainText("First to play");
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
  await more(page, "New game");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await more(page, "Share", "Close");
  await page.goBack();
  await expect(page.getByRole("main")).toContainText("Two small thinking games");
});

async function finishMatch(page) {
  await page.goto(`#/elimination?${query({ players: "Red,Blue", rounds: "1", rolls: "1 1,1 1,2 2,2 2" })}`);
  await press(page, "Throw the dice", "Sum 2", "Throw the dice", "Throw the dice", "Sum 4", "Throw the dice");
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
