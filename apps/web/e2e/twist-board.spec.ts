import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { button, cell, dialog, PHONE, press, status, test } from "./player.ts";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

const MIRRORS_AND_TANGLE = "0FZ9ZM645MC9BBABAY5M2GMQF9W1HSKGS0PAG88D";

test("a twist shows its rule, pairs its ends, and is solved by taps", async ({ page }) => {
  await page.goto(`#/open/${MIRRORS_AND_TANGLE}`);
  await expect(status(page)).toContainText("Pair them up");
  await expect(page.locator(".board .marker.loose")).toHaveCount(8);

  await cell(page, "C3").tap();
  await expect(status(page)).toContainText("No post can stand on C3");

  await cell(page, "B2").tap();
  await expect(button(page, "Try top-A").locator(".marker.entry")).toBeVisible();
  await expect(status(page)).not.toContainText("Pair them up");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await press(page, "More");
  await expect(dialog(page)).toContainText("Pair them up");
  await press(page, "Close");

  for (const name of ["C1", "A4", "C7", "E8"]) await cell(page, name).tap();
  await expect(status(page)).toContainText("Solved");
});
