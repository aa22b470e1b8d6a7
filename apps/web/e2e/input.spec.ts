import { expect } from "@playwright/test";
import { bouncePages } from "@tinderbox/engine/play";
import {
  ANSWER,
  button,
  cannon,
  cell,
  centre,
  dialog,
  goTo,
  link,
  more,
  PHONE,
  pause,
  press,
  shotList,
  status,
  tabTo,
  test,
  touch,
} from "./player.ts";

const heard = (page) => page.locator(".unseen[role=status]");

async function typeKeys(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("Fireball by keyboard alone, with each step announced", async ({ page }) => {
  await page.goto("#/fireball?layout=C3");
  await expect(heard(page)).toContainText("10 by 10. 0 shots fired. 0 of 1 post marked.");
  await tabTo(page, cannon(page, "top-A"));
  await typeKeys(page, "ArrowRight Enter");
  await expect(heard(page)).toHaveText("top-B to left-2. 1 shot fired.");
  await typeKeys(page, "ArrowDown x ArrowDown ArrowDown ArrowRight Space");
  await expect(cell(page, "B1")).toHaveAccessibleName("B1, marked empty");
  await expect(cell(page, "C3")).toHaveCSS("outline-style", "solid");
  await typeKeys(page, "h");
  await expect(heard(page)).toContainText("Coach: Your posts are the only layout");

  await typeKeys(page, "?");
  await expect(page.getByRole("dialog")).toContainText("final answer");
  await typeKeys(page, "Escape");
  await expect(cell(page, "C3")).toBeFocused();
  await typeKeys(page, "Tab");
  await expect(status(page)).toBeFocused();
  await tabTo(page, button(page, "Maybe"));
  await typeKeys(page, "c");
  await press(page, /^Yes/);
  await expect(page.locator(":focus")).toHaveText("Solved in 1 shot!");
});

test("Elimination and Shut the Box by keyboard alone, with each roll announced", async ({ page }) => {
  await page.goto("#/elimination?rolls=4+3,6+6,6+6");
  await expect(heard(page)).toContainText("Rolled 4 and 3.");
  await typeKeys(page, "v");
  await expect(heard(page)).toContainText("Rolled 6 and 6.");
  await typeKeys(page, "s");
  await expect(page.locator(":focus")).toContainText("Score 59.");

  await page.goto("#/elimination?rules=shut-the-box&rolls=1+2,1+1");
  await tabTo(page, button(page, /^Tile 1,/));
  await typeKeys(page, "Enter 2");
  await expect(page.locator(":focus")).toContainText("Score 42.");
});

test("right-click and dragging mark cells empty; a drag spares posts, and is one undo", async ({ page }) => {
  await page.goto("#/fireball?seed=ember");
  await cell(page, "J10").click({ button: "right" });
  await cell(page, "C2").click();
  await cell(page, "A2").hover();
  await page.mouse.down();
  await page.mouse.move(...Object.values(await centre(cell(page, "F2"))));
  await page.mouse.up();
  await expect(button(page, /marked empty/)).toHaveCount(6);
  await expect(button(page, /marked as a post/)).toHaveAccessibleName(/^C2/);
  await button(page, "Undo").click();
  await expect(button(page, /marked empty/)).toHaveAccessibleName(/^J10/);
});

test("a double click makes one move, and does not skip the result", async ({ page }) => {
  await page.goto("#/elimination?rolls=4+3,6+6,5+5");
  await button(page, /^Sum/).dblclick();
  await expect(page.getByRole("list", { name: "Rolls" }).getByRole("listitem")).toHaveCount(1);

  await page.goto("#/fireball?layout=F4");
  await cannon(page, "top-F").click();
  await cell(page, "F4").click();
  await button(page, ANSWER).dblclick();
  await button(page, /^Yes/).dblclick();
  await expect(page.getByText("Solved in 1 shot!")).toBeVisible();
});

test("on the daily the first help says what it costs, and the page remembers", async ({ page }) => {
  await page.goto("#/daily");
  await more(page, "Odds");
  await expect(dialog(page)).toContainText("Help does your streak no harm.");
  await press(page, /^Show/);
  await expect(page.getByText("You had help, so this game sets no record.")).toBeVisible();
});

test("pointing at a marker lights its partner, and the overlay judges the marks", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  for (const name of ["left-3", "top-F"]) await cannon(page, name).click();
  await cannon(page, "top-E").hover();
  await expect(cannon(page, "left-3")).toHaveClass(/lit/);
  await expect(cannon(page, "top-F")).not.toHaveClass(/lit/);
  await cell(page, "F2").click();
  await press(page, "More", "Paths");
  await expect(page.getByRole("list", { name: "Shots" }).getByRole("listitem")).toHaveText([
    /contradicted/,
    /✓ explained/,
  ]);
});

test("the lessons, from the first visit's offer to a real game", async ({ page }) => {
  await page.goto("");
  await link(page, "Start: Learn to play").click();
  for (const { title, fired } of bouncePages()) {
    const { shot } = fired;
    await expect(page.getByText(`Chapter 1 · ${title}`)).toBeVisible();
    await expect(button(page, "Next board")).toBeHidden();
    await press(
      page,
      shot.result.includes("-") ? `It comes out at ${shot.result}` : "It comes back",
      "Next board",
    );
    await pause(page);
  }
  await cell(page, "B3").click();
  await expect(page.getByText(/^Not yet/)).toBeVisible();
  await press(page, /^B3,/, /^C2,/);
  await link(page, "Play an easy puzzle").click();
  await expect(page.getByText(/^Easy/)).toBeVisible();
  await expect(link(page, "Learn in two minutes")).toBeHidden();

  await page.goto("#/learn/dice");
  await page.getByText("You rolled 4 and 3").waitFor();
  await typeKeys(page, "v s");
  await goTo(page, "All chapters");
  await expect(page.getByText("✓")).toHaveCount(8);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const slide = (page, from, to) => touch(page, [from], [to]);

  test("a finger that slides off a cannon does not fire it, however short the slide", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    const { x, y } = await centre(cannon(page, "top-C"));
    await slide(page, { x: x + 9, y }, { x: x + 17, y });
    await slide(page, { x, y }, { x: x + 80, y });
    await cannon(page, "left-1").tap();
    await press(page, "More");
    await expect(shotList(page)).toHaveText([/^left-1/]);
  });

  test("the menu closes on Escape, and on a tap elsewhere", async ({ page }) => {
    await page.goto("#/about");
    for (const close of [() => page.keyboard.press("Escape"), () => page.touchscreen.tap(10, 630)]) {
      await pause(page);
      await button(page, "Menu").tap();
      await expect(link(page.getByRole("navigation"), "Stats")).toBeVisible();
      await close();
      await expect(link(page.getByRole("navigation"), "Stats")).toBeHidden();
    }
  });

  test("in Empty mode a tap or a drag marks cells empty", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    await button(page, "Empty").tap();
    await cell(page, "J1").tap();
    await slide(page, await centre(cell(page, "B2")), await centre(cell(page, "B6")));
    await expect(button(page, /marked empty/)).toHaveCount(6);
  });

  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [844, 390],
    [768, 1024],
  ]) {
    test(`at ${width} × ${height} the whole board is in view, with targets of 24 px`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      for (const [address, selector, count] of [
        ["#/fireball", ".board button", 140],
        ["#/elimination", ".tile", 12],
      ]) {
        await page.goto(address);
        await expect(page.locator(selector)).toHaveCount(count);
        const boxes = await page
          .locator(selector)
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
        expect(boxes.filter((box) => Math.min(box.width, box.height) < 24)).toEqual([]);
        expect(
          boxes.filter(
            (box) => box.left < 0 || box.top < 0 || box.right > width + 0.5 || box.bottom > height + 0.5,
          ),
        ).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });
  }
});
