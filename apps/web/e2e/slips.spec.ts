// Whatever cannot be undone needs a deliberate act.

import { expect } from "@playwright/test";
import { doubleTap, tapQuickly } from "./fingers.ts";
import {
  ANSWER,
  askForHint,
  button,
  cannon,
  cell,
  centre,
  dialog,
  giveUp,
  more,
  PHONE,
  press,
  shotList,
  test,
  touch,
} from "./player.ts";

const rolls = (page) => page.getByRole("list", { name: "Rolls" }).getByRole("listitem");
const emptyCells = (page) => button(page, /marked empty/);

const rowsOfButtons = (page) =>
  page
    .locator(".game-tools button, .game-actions button")
    .evaluateAll((all) => [...new Set(all.map((each) => each.getBoundingClientRect().y + scrollY))]);

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  test("a tap just outside an edge cell fires nothing", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    for (const [name, right, down] of [
      ["E1", 0, -1],
      ["J5", 1, 0],
      ["E10", 0, 1],
      ["A5", -1, 0],
    ]) {
      const { x, y, width } = {
        ...(await cell(page, name).boundingBox()),
        ...(await centre(cell(page, name))),
      };
      for (const past of [2, 6])
        await touch(page, [{ x: x + right * (width / 2 + past), y: y + down * (width / 2 + past) }]);
    }
    await press(page, "Fire top-B", "More");
    await expect(shotList(page)).toHaveText([/^top-B/]);
  });

  test("a double tap on a hint's shot fires once, and answers nothing", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    await press(page, /^C3,/, /^D6,/, /^I7,/, /^I10,/);
    await askForHint(page);
    await doubleTap(page, button(page, "Fire it"));
    await expect(page.getByText("17 shots left", { exact: true })).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  test("a double tap on Sum plays one roll, even if the next is the same", async ({ page }) => {
    await page.goto("#/elimination?rolls=4+3,2+5,1+1");
    await doubleTap(page, button(page, /^Values/));
    await doubleTap(page, button(page, /^Sum/));
    await press(page, "More");
    await expect(rolls(page)).toHaveCount(2);
  });

  test("a double tap on Play again leaves the new game alone", async ({ page }) => {
    await page.goto("#/elimination?rolls=6+6,6+6");
    await press(page, /^Sum/);
    await doubleTap(page, button(page, "Play again"));
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(button(page, /, standing$/)).toHaveCount(12);
    await expect(button(page, "Hint")).toBeVisible();
  });

  test("quick taps on neighbouring cells all count", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    const points = await Promise.all(["C3", "D3", "E3"].map((name) => centre(cell(page, name))));
    await tapQuickly(page, ...points);
    await expect(button(page, /marked as a post/)).toHaveCount(3);
  });

  test("a double tap marks a cell once, takes up a tool once, and undoes once", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    for (const name of ["C3", "F6"]) await doubleTap(page, cell(page, name));
    await expect(button(page, /marked as a post/)).toHaveCount(2);
    await doubleTap(page, button(page, "Undo"));
    await expect(button(page, /marked as a post/)).toHaveCount(1);
    await doubleTap(page, button(page, "Maybe"));
    await expect(button(page, "Maybe")).toHaveAttribute("aria-pressed", "true");
  });

  test("a double tap that drifts to the next cannon fires one", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    const points = await Promise.all(["top-B", "top-C"].map((name) => centre(cannon(page, name))));
    await tapQuickly(page, ...points);
    await expect(page.getByText("17 shots left", { exact: true })).toBeVisible();
  });

  test("quick taps on two tiles of one move both count", async ({ page }) => {
    await page.goto("#/elimination?rules=shut-the-box-12&rolls=4+3,1+1");
    const [three, four] = await Promise.all(
      [3, 4].map((tile) => centre(button(page, `Tile ${tile}, standing`))),
    );
    const between = (three.x + four.x) / 2;
    await tapQuickly(page, { ...three, x: between - 15 }, { ...four, x: between + 15 });
    await expect(button(page, /^Tile [34], down/)).toHaveCount(2);
  });

  test("quick presses on the calendar's arrow all count", async ({ page }) => {
    await page.clock.setFixedTime("2027-06-15T12:00");
    await page.goto("#/calendar");
    const arrow = await centre(page.locator("main [data-quick]").first());
    await tapQuickly(page, arrow, arrow, arrow);
    await expect(page.getByText("March 2027").first()).toBeVisible();
  });

  test("the answer always asks, and its Yes is not under the finger", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    await press(page, "Fire left-4", /^C3,/, /^F6,/, /^H8,/, /^J1,/);
    const answer = await button(page, ANSWER).boundingBox();
    await button(page, ANSWER).tap();
    await dialog(page).evaluate((it) => Promise.all(it.getAnimations().map(({ finished }) => finished)));
    const yes = await button(page, /^Yes/).boundingBox();
    expect(yes.y + yes.height).toBeLessThan(answer.y);
  });

  test("a pinch with Empty on zooms, and marks nothing", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    await press(page, "Empty");
    const { x, y } = await centre(cell(page, "E5"));
    const apart = (by) => [
      { x: x - by, y },
      { x: x + by, y },
    ];
    await touch(page, apart(15).slice(0, 1), ...[15, 30, 50, 70, 90, 110].map(apart));
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
    await expect(emptyCells(page)).toHaveCount(0);
  });

  test("nothing that comes late moves a button", async ({ page }) => {
    await page.goto("#/fireball?seed=ember");
    await expect(button(page, "Hint")).toBeVisible();
    const before = await rowsOfButtons(page);
    await press(page, "Fire top-B", "More", "Paths");
    await askForHint(page);
    await expect(button(page, "Hide")).toBeVisible();
    expect(await rowsOfButtons(page)).toEqual(before);

    await page.goto("#/elimination?rolls=6+6,6+6");
    await press(page, /^Sum/);
    const atTheEnd = await rowsOfButtons(page);
    await expect(page.getByText(/you played perfectly/)).toBeVisible();
    expect(await rowsOfButtons(page)).toEqual(atTheEnd);
  });

  test("at 375 × 553 a hint and the whole board are in view together", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await page.goto("#/fireball?seed=ember");
    await cannon(page, "top-B").tap();
    await askForHint(page);
    await expect(button(page, "Hide")).toBeVisible();
    const coach = page.getByRole("region", { name: "Coach" });
    for (const part of [coach.locator("p").first(), page.getByRole("grid")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const [board, card] = await Promise.all(
      [page.getByRole("grid"), coach].map((part) => part.boundingBox()),
    );
    expect(board.y + board.height).toBeLessThanOrEqual(card.y + 1);
  });
});

test("quitting the dice asks first", async ({ page }) => {
  await page.goto("#/elimination?seed=ember");
  await more(page, "Quit", "Keep playing");
  await expect(button(page, /^Sum/)).toBeVisible();
});

test("the answer is the loud button only once it fits the shots", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  const answer = button(page, ANSWER);
  await press(page, /^F4,/);
  await expect(answer).not.toHaveClass(/primary/);
  await press(page, ANSWER, "Keep thinking", "Fire left-3");
  await expect(answer).toHaveClass(/primary/);
});

test("a stroke ends when its release is lost, and Ctrl-click is a right-click", async ({ page, context }) => {
  await page.goto("#/fireball?seed=ember");
  const mouse = await context.newCDPSession(page);
  const send = async (type, name, more) =>
    mouse.send("Input.dispatchMouseEvent", { type, ...(await centre(cell(page, name))), ...more });
  await send("mousePressed", "A2", { button: "left", buttons: 1, clickCount: 1 });
  await send("mouseMoved", "F2", { buttons: 0 });
  await expect(emptyCells(page)).toHaveCount(0);
  await cell(page, "C7").click({ modifiers: ["Control"] });
  await expect(button(page, /, marked/)).toHaveAccessibleName("C7, marked empty");
});

test("a friend's finished daily asks first, and no leads to the player's own", async ({
  page,
  browser,
  baseURL,
}) => {
  const friend = await browser.newPage({ baseURL });
  await friend.goto("#/daily");
  await giveUp(friend);
  await press(friend, "Share");
  const spoiler = await friend.getByRole("textbox", { name: /spoiler\)$/, includeHidden: true }).inputValue();

  await page.goto(`#/open/${spoiler}`);
  await expect(page.getByText(/shows the answer for a daily puzzle/)).toBeVisible();
  await press(page, "Play it first");
  await expect(page.getByText(/^Daily [\d-]+ · 10 × 10$/)).toBeVisible();
});

test("the app's own share text opens, and holds no address of this computer", async ({ page }) => {
  await page.goto("#/fireball?layout=F4");
  await giveUp(page);
  await press(page, "Share");
  const text = await page.getByRole("textbox").first().inputValue();
  expect(text).not.toMatch(/127\.0\.0\.1|localhost/);
  await page.goto("#/open");
  await page.getByRole("textbox").fill(`Try this!\n${text}\nSee you at 8`);
  await press(page, "Open");
  await expect(page.getByText("0 of 1 post marked").first()).toBeVisible();
});

test("the editor's posts return after a smaller size", async ({ page }) => {
  await page.goto("#/make?size=12&layout=B2,L12,F9");
  for (const size of ["4", "12"]) await page.getByLabel("Size").selectOption(size);
  await expect(button(page, /marked as a post/)).toHaveCount(3);
});

test("the editor does not call a puzzle fair whose par is beyond its shots", async ({ page }) => {
  await page.goto("#/make?layout=B2,D2,B4,G9,I9,I7&shots=12");
  await expect(page.getByText(/^Too few shots.*needs 17 shots/)).toBeVisible({ timeout: 60_000 });
});

test("a translated page keeps up with the game", async ({ page }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes)
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    });
  await page.goto("#/elimination?rolls=4+3,6+5");
  await expect(button(page, /^Sum/)).toBeVisible();
  await translate();
  await press(page, /^Sum/);
  await expect(button(page, /^Sum/)).toContainText("Sum 11");

  await page.goto("#/fireball?seed=ember");
  await expect(button(page, "Hint")).toBeVisible();
  await translate();
  await press(page, /^C3,/);
  await expect(page.getByRole("region", { name: "Status" })).toContainText("1 of 4 posts marked");
});

test("on AZERTY the 6 key picks tile 6, and Ctrl-Z takes the move back", async ({ page, context }) => {
  await page.goto("#/elimination?rules=shut-the-box-12&rolls=3+3,1+1");
  await expect(button(page, "Hint")).toBeVisible();
  await (await context.newCDPSession(page)).send("Input.dispatchKeyEvent", {
    type: "keyDown",
    key: "-",
    code: "Digit6",
  });
  await expect(button(page, "Tile 6, down")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(button(page, "Tile 6, standing")).toBeVisible();
});

test("the focus stays in the box after choosing one die", async ({ page }) => {
  await page.goto("#/elimination?rules=shut-the-box&rolls=4+5,4+4,3+4,2+6");
  await press(page, /^Tile 9/, /^Tile 8/, /^Tile 7/, "One die");
  await expect(page.locator(".box :focus")).toBeVisible();
});

test("Paths is remembered across a reload", async ({ page }) => {
  await page.goto("#/fireball");
  await press(page, "More", "Paths");
  await page.reload();
  await press(page, "More");
  await expect(button(page, "Turn Paths off")).toBeVisible();
});

test("a browser without URLSearchParams.size deals the level that was asked for", async ({ page }) => {
  await page.addInitScript(() => delete URLSearchParams.prototype.size);
  await page.goto("#/fireball");
  await more(page, "New puzzle", /^Hard/);
  await expect(page.getByText("24 shots left", { exact: true })).toBeVisible();
});

test("lasting storage is asked for once, after the first move", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto("#/fireball");
  await expect(button(page, "Hint")).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await press(page, "Fire top-A", /^A5,/);
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await page.goto("#/about");
  await expect(page.getByText(/installed app does not get the games/)).toBeVisible();
});
