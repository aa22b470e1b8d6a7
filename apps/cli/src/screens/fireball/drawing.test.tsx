import { expect, test } from "vitest";
import { fireball, KEYS, show } from "../../../test/screen.tsx";

/** The cursor is left on top-B, whose ball came out at left-2. */
async function afterShot() {
  const screen = await show(fireball({ layout: "C3" }));
  screen.type("l\r");
  await screen.sees("d draw");
  return screen;
}

test("d starts a route, the arrows steer it, and Enter keeps its ghost", async () => {
  const screen = await afterShot();
  screen.type(`d${KEYS.down}${KEYS.down}${KEYS.left}`);
  await screen.sees("✹══╝");
  await screen.sees("3 ▸ │ · · ◌");
  screen.type("\r");
  await screen.sees("1 of 1 post marked");
});

test("Escape drops a route", async () => {
  const screen = await afterShot();
  screen.type("djjh");
  await screen.sees("✹══╝");
  screen.type(KEYS.escape);
  await screen.sees("d draw");
  expect(screen.text()).toContain("0 of 1 post marked");
});

test("a refused bend flags what is in its way, and says why", async () => {
  const screen = await afterShot();
  screen.type(":empty C3\rdjjh");
  await screen.sees("That takes a post on C3, which you have marked empty.");
  expect(screen.text()).toContain("!×!");
});

test("a duel's board takes a route too", async () => {
  const screen = await show((run) => run.open({ game: "duel", level: "easy", seed: "ember" }));
  screen.type(":hide\r");
  await screen.sees("enter fire");
  screen.type("\r");
  await screen.sees("d draw");
  screen.type("d");
  await screen.sees("enter keep");
});

test("on an idea's page that has details, d draws from a shot's end, and opens them elsewhere", async () => {
  const screen = await show(fireball({ layout: "G6 A10 J1 J10" }));
  screen.type("lllll\ri");
  await screen.sees("i Show me");
  screen.type("i");
  await screen.sees("d draw");
  screen.type("dj");
  await screen.sees("enter keep");
  screen.type("qj");
  await screen.sees("d details");
});
