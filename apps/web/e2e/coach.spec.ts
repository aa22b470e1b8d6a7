import { expect } from "@playwright/test";
import {
  answer,
  askForHint,
  button,
  cannon,
  cell,
  more,
  openDetails,
  PHONE,
  press,
  quit,
  readHint,
  status,
  test,
} from "./player.ts";

const DO_IT = /^(Fire it|Mark it|Mark them)$/;

const coach = (page) => page.getByRole("region", { name: "Coach" });

test("following the hints wins, and the review steps through the game", async ({ page }) => {
  await page.goto("#/fireball?level=easy&seed=ember");
  await askForHint(page);
  for (;;) {
    await readHint(page);
    if ((await button(page, DO_IT).count()) === 0) break;
    await press(page, DO_IT);
    if (await coach(page).isHidden()) await press(page, "Hint");
  }
  await press(page, "Hide");
  await answer(page);
  await expect(page.getByText(/^Solved/)).toBeVisible();
  await expect(status(page)).toContainText(/par \d+/i);

  await button(page, "Review").click();
  await expect(page.getByRole("main")).toContainText("did just that");
  await press(page, "Next shot");
  await expect(page.getByRole("main").getByText(/^Strong shot\. /)).toBeVisible();
  await press(page, "The ideas");
  await expect(page.getByText(/^The ideas, page 1 of/)).toBeVisible();
  // An idea that only clears lanes has no post to prove.
  while (await button(page, "Prove it").isHidden()) await press(page, /^Next/);
  await press(page, "Prove it");
  await expect(page.getByText(/^The proof, page 1 of/)).toBeVisible();
});

test("a hint opens in stages and draws its reason, and the odds label every cell", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  await press(page, "Fire left-3", "Hint");
  await expect(coach(page)).toContainText("Look at left-3");
  await expect(button(page, "Mark it")).toBeHidden();
  await press(page, "Show me");
  await expect(coach(page)).toContainText("Corner");
  await expect(cell(page, "F4")).toHaveAccessibleName(/the post in question/);
  await expect(page.locator(".trail.shown")).toHaveCount(1);
  await press(page, "Hide");
  await more(page, "Odds");
  await expect(cell(page, "A1")).toHaveAccessibleName("A1, unmarked, share 0%");
});

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("Prove it opens the steps with their key, under the whole board, and leads back", async ({ page }) => {
    await page.goto("#/fireball?layout=F4");
    await press(page, "Fire left-3", "Hint", "Show me");
    await expect(button(page, "Prove it")).toBeHidden();
    await openDetails(page);
    await press(page, "Prove it");
    await expect(cell(page, "C4")).toHaveAccessibleName(/a post tried here/);
    await expect(coach(page)).toContainText("a post tried here");
    await expect(coach(page)).not.toContainText("a supposed post");
    const [board, card] = await Promise.all(
      [page.getByRole("grid"), coach(page)].map((part) => part.boundingBox()),
    );
    expect(board.y).toBeGreaterThanOrEqual(0);
    expect(board.y + board.height).toBeLessThanOrEqual(card.y + 1);
    await press(page, "The idea");
    await expect(coach(page)).toContainText("Corner");
    await press(page, "Mark it");
    await expect(cell(page, "F4")).toHaveAccessibleName("F4, marked as a post");
  });
});

test("with Maybe on a cannon is tried, and with Empty on its lane is marked; neither fires", async ({
  page,
}) => {
  await page.goto("#/fireball?seed=ember");
  await press(page, "Maybe", /^C3,/, "Try top-B");
  await expect(status(page)).toContainText("top-B would come out at left-2");
  await press(page, "Empty", "Mark the lane of left-7 empty");
  await expect(button(page, /marked empty/)).toHaveCount(10);
  await expect(status(page)).toContainText("18 shots left");
});

test("after a loss the review draws the path that would have told", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  await cell(page, "F5").click();
  await answer(page);
  await press(page, "Review");
  await expect(page.getByRole("main")).toContainText("would have shown the difference");
  await expect(page.locator(".trail.true")).toHaveCount(1);
});

test("a slow hint shows progress, a move cancels it, and a huge board is told there are too many", async ({
  page,
}) => {
  await page.goto("#/fireball?size=12&layout=C3,F4,I3,C7,K6,F9,I10,B11");
  await press(page, "Hint");
  await expect(coach(page)).toContainText("cases so far");
  await cannon(page, "top-F").click();
  await expect(coach(page)).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("too many possibilities yet", { timeout: 90_000 });
});

test("the dice hint ranks the moves, and the review splits the score", async ({ page }) => {
  await page.goto("#/elimination?rolls=3+4,6+6");
  await press(page, "Hint");
  await expect(coach(page).getByRole("row")).toHaveText([/Move/, /Remove 744.57/, /Remove 3 and 450.09/]);
  await button(page, /^Values/).click();
  await quit(page);
  await press(page, "Review");
  await expect(page.getByRole("dialog")).toContainText(/The dice (saved|cost) you.*better: remove 7/);
});
