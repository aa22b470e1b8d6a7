import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { button, cannon, cell, centre, PHONE, press, status, test } from "./player.ts";

/** The ball from left-5 turns on F5 and F7, and comes out at left-7. */
const U_TURN = ["left-5", "F5", "F7", "left-7"];

const cellsWith = (page, selector) =>
  page.locator(selector).evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell ?? dataset.name));
const expectCells = (page, selector, cells) => expect.poll(() => cellsWith(page, selector)).toEqual(cells);
const expectPosts = (page, ...cells) => expectCells(page, ".cell.post", cells);
const expectGhosts = (page, ...cells) => expectCells(page, ".planned", cells);
const placeOf = (page, name) =>
  centre(name.includes("-") ? button(page, new RegExp(`^(Fire|Try) ${name}$`)) : cell(page, name));

async function start(page, ...shots) {
  await page.goto("#/fireball?layout=G4,G8");
  await press(page, ...["left-5", ...shots].map((name) => `Fire ${name}`));
}

/** A real finger, which stays down until it is told otherwise. */
async function fingerOn(page) {
  const screen = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  async function along([first, ...rest]) {
    await send("touchStart", first);
    for (const point of rest) await send("touchMove", point);
  }
  return {
    send,
    along,
    through: async (...names) => along(await Promise.all(names.map((name) => placeOf(page, name)))),
    lift: () => send("touchEnd"),
  };
}

/** Half a cell at a time. It turns 0.7 cells before each corner, and sways by a third of a cell. */
function clumsyTrail(corners, cellWidth) {
  const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
  const towards = (a, b, pixels) => ({
    x: a.x + ((b.x - a.x) * pixels) / distance(a, b),
    y: a.y + ((b.y - a.y) * pixels) / distance(a, b),
  });
  const cut = corners.flatMap((corner, at) => {
    const neighbours = [corners[at - 1], corners[at + 1]];
    return neighbours.every(Boolean)
      ? neighbours.map((each) => towards(corner, each, 0.7 * cellWidth))
      : corner;
  });
  const trail = cut
    .slice(1)
    .flatMap((to, at) =>
      Array.from({ length: Math.ceil((2 * distance(cut[at], to)) / cellWidth) }, (_, step) =>
        towards(cut[at], to, (step * cellWidth) / 2),
      ),
    );
  return [...trail, corners.at(-1)].map(({ x, y }, at) => ({
    x: x + (Math.sin(at * 0.9) * cellWidth) / 3,
    y: y + (Math.sin(at * 1.3) * cellWidth) / 3,
  }));
}

test.describe("a finger", () => {
  test.use(PHONE);

  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [412, 915],
  ])
    test(`that wobbles and cuts corners draws what it meant, at ${width} × ${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await start(page);
      const finger = await fingerOn(page);
      const corners = await Promise.all(U_TURN.map((name) => placeOf(page, name)));
      await finger.along(clumsyTrail(corners, (await cell(page, "A1").boundingBox()).width));
      await expectGhosts(page, "G4", "G8");
      await finger.lift();
      await expectPosts(page, "G4", "G8");
      await press(page, "Undo");
      await expectPosts(page);
    });

  test("sees at once which shot its ghost spoils, and axe finds nothing", async ({ page }) => {
    await start(page, "top-D");
    await (await fingerOn(page)).through("left-5", "C5", "C7");
    await expectGhosts(page, "D4");
    await expect(cannon(page, "top-D")).toHaveAccessibleDescription(/the wrong way/);
    await expect(page.locator(".trail.clash")).toHaveCount(1);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });

  test("that rests on the way of a ball that came back puts a post ahead of it", async ({ page }) => {
    await start(page, "top-G");
    const finger = await fingerOn(page);
    await finger.through("top-G", "G3");
    await expectGhosts(page, "G4");
    await finger.lift();
    await expectPosts(page, "G4");
  });

  test("is told why a bend is refused, and marks nothing", async ({ page }) => {
    await start(page);
    await cell(page, "G4").press("x");
    const finger = await fingerOn(page);
    await finger.through("left-5", "F5", "F7");
    await expect(status(page)).toContainText("G4, which you have marked empty");
    await expectCells(page, ".in-the-way", ["G4"]);
    await finger.lift();
    await expect(page.locator(".route")).toHaveCount(0);
    await expectPosts(page);
  });

  test("follows a twist's mirror", async ({ page }) => {
    // The ball from top-E turns at a mirror on E4, and at a post on H5.
    await page.goto("#/open/0CD748YY1NK9D063EJPECK9QQ2HYC89MZJRG");
    const finger = await fingerOn(page);
    await finger.through("top-E", "E4", "G4", "top-G");
    await finger.lift();
    await expectPosts(page, "H5");
  });

  test("draws on from the tip of a hint's line, which a tap still marks", async ({ page }) => {
    await page.goto("#/fireball?layout=C1,F1,F6&size=6");
    await press(page, "Fire right-3", "Fire bottom-D", "Fire left-2", /^C1,/, "Hint", "A way in");
    await expectCells(page, "[data-tip]", ["E2"]);
    const finger = await fingerOn(page);
    await finger.through("E2", "E5");
    await expectGhosts(page, "F1");
    await finger.send("touchCancel");
    await cell(page, "E2").tap();
    await expectPosts(page, "C1", "E2");
  });

  test("that is cancelled keeps nothing", async ({ page }) => {
    await start(page);
    const finger = await fingerOn(page);
    await finger.through(...U_TURN);
    await expectGhosts(page, "G4", "G8");
    await finger.send("touchCancel");
    await expectGhosts(page);
    await expectPosts(page);
  });

  test("that is joined by a second drops the route, and the two zoom", async ({ page }) => {
    await start(page);
    const finger = await fingerOn(page);
    await finger.through("left-5", "F5", "F7");
    await expectGhosts(page, "G4");
    const { x, y } = await placeOf(page, "F7");
    await finger.send("touchStart", { x, y }, { x: x + 30, y });
    for (const by of [20, 40, 60, 80])
      await finger.send("touchMove", { x: x - by, y }, { x: x + 30 + by, y });
    await finger.lift();
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
    await expectGhosts(page);
    await expectPosts(page);
  });

  test("draws upwards without scrolling a page that could", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 400 });
    await start(page, "bottom-F");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeGreaterThan(400);
    const finger = await fingerOn(page);
    await finger.through("bottom-F", "F9", "A9");
    await finger.lift();
    await expectPosts(page, "G8");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

async function dragMouse(page, ...names) {
  for (const [at, name] of names.entries()) {
    const { x, y } = await placeOf(page, name);
    await page.mouse.move(x, y);
    if (at === 0) await page.mouse.down();
  }
}

test("a mouse draws from the far end too, and maybes with that tool in hand", async ({ page }) => {
  await start(page);
  await press(page, "Maybe");
  await dragMouse(page, ...U_TURN.toReversed());
  await page.mouse.up();
  await expectCells(page, ".cell.maybe", ["G4", "G8"]);
});

test("Escape drops the route under a mouse", async ({ page }) => {
  await start(page);
  await dragMouse(page, ...U_TURN);
  await expectGhosts(page, "G4", "G8");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expectGhosts(page);
  await expectPosts(page);
});

test("a drag from a loaded cannon does not fire it, even if it ends there", async ({ page }) => {
  await start(page);
  await dragMouse(page, "top-B", "B3", "top-B");
  await page.mouse.up();
  await cell(page, "J1").click();
  await expectPosts(page, "J1");
  await expect(page.locator(".shot-result")).toHaveCount(2);
});

test("D starts a route, the arrows steer it aloud, Escape drops it and Enter keeps it", async ({ page }) => {
  await start(page);
  async function steerToFirstBend() {
    for (const key of ["d", ...Array(6).fill("ArrowRight"), "ArrowDown"]) await page.keyboard.press(key);
    await expect(page.locator(".announcer")).toContainText("a post on G4");
  }
  await steerToFirstBend();
  await page.keyboard.press("Escape");
  await expectGhosts(page);
  await steerToFirstBend();
  await page.keyboard.press("Enter");
  await expectPosts(page, "G4");
  await expect(cannon(page, "left-5")).toBeFocused();
});
