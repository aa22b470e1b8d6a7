import { expect } from "@playwright/test";
import { button, cell, giveUp, more, press, test } from "./player.ts";

const subtitle = (page, text) => expect(page.getByText(text)).toBeVisible();

async function shareThenAddTwoPosts(page) {
  await page.goto("#/about");
  await page.goto("#/make?size=8&layout=B2");
  await press(page, "Share this puzzle", "Close");
  for (const name of ["E5", "G2"]) await cell(page, name).press("Enter");
  await subtitle(page, "8 × 8 · 3 posts");
}

test("posts that were added after sharing survive Back and Forward", async ({ page }) => {
  await shareThenAddTwoPosts(page);
  await page.goBack();
  await expect(page).toHaveURL(/#\/about/);
  await page.goForward();
  await subtitle(page, "8 × 8 · 3 posts");

  await cell(page, "B7").press("Enter");
  await subtitle(page, "8 × 8 · 4 posts");
  await page.goForward();
  await page.reload();
  await subtitle(page, "8 × 8 · 4 posts");
});

test("Back closes a second Share, and keeps the posts added since the first", async ({ page }) => {
  await shareThenAddTwoPosts(page);
  await page.reload();
  await press(page, "Share this puzzle");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await subtitle(page, "8 × 8 · 3 posts");
});

test("the editor's posts are in no address or title, and outlast Home and the tab", async ({
  page,
  context,
}) => {
  await page.goto("#/make?size=8&layout=B2");
  await cell(page, "E5").press("Enter");
  await subtitle(page, "8 × 8 · 2 posts");
  expect.soft(`${page.url()} ${await page.title()}`).not.toMatch(/B2|E5/);
  await page.goto("#/");
  const later = await context.newPage();
  await page.close();
  await later.goto("#/make");
  await subtitle(later, "8 × 8 · 2 posts");
});

test("play goes on while the browser refuses changes to its history, which catches up", async ({ page }) => {
  await page.addInitScript(() => {
    for (const method of ["pushState", "replaceState"])
      history[method] = (...given) => {
        if (window.isRefusing) throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
        History.prototype[method].apply(history, given);
      };
  });
  await page.goto("#/fireball?size=6&layout=D2");
  await press(page, "Fire left-1");
  await page.evaluate("window.isRefusing = true");
  await more(page, "Give up");
  await expect(button(page, /^Yes/)).toBeVisible();
  await press(page, /^Yes/, "Review", "The ideas", "Prove it");
  await subtitle(page, /The proof, page 1 of/);
  await page.evaluate("window.isRefusing = false");
  await page.waitForFunction(() => history.state.review === "over-game");
  await page.reload();
  await subtitle(page, /The proof, page 1 of/);
});

test("a reload keeps the posts that a smaller board hides", async ({ page }) => {
  await page.goto("#/make?size=12&layout=B2,L12");
  await page.getByLabel("Size").selectOption("4");
  await subtitle(page, "4 × 4 · 1 post");
  await page.reload();
  await page.getByLabel("Size").selectOption("12");
  await subtitle(page, "12 × 12 · 2 posts");
});

test("a reload keeps the editor's riddle", async ({ page }) => {
  await page.goto("#/make?size=6&layout=B2,E4");
  await press(page, "Make it a riddle");
  await expect(button(page, "Share this riddle")).toBeVisible();
  await page.reload();
  await expect(button(page, "Share this riddle")).toBeVisible();
});

test("a reload keeps the part and the page of a review", async ({ page }) => {
  await page.goto("#/fireball?size=6&layout=D2");
  await press(page, "Fire left-1");
  await giveUp(page);
  await press(page, "Review", "The ideas", "Prove it");
  await subtitle(page, /The proof, page 1 of/);
  await page.reload();
  await subtitle(page, /The proof, page 1 of/);
  await press(page, "Back to the idea", "Next idea");
  await subtitle(page, "The ideas, page 2 of 2");
  await page.reload();
  await subtitle(page, "The ideas, page 2 of 2");
});

test("a custom board with every field blank has no shot limit", async ({ page }) => {
  await page.goto("#/fireball?seed=7");
  await more(page, /^New/);
  await page.getByText("Custom board").press("Enter");
  for (const label of [/^Size/, /^Posts/]) await page.getByRole("dialog").getByLabel(label).fill("");
  await press(page, "Deal this board");
  await expect(page).toHaveURL(/fireball\?size=10&rules=fireball$/);
});
