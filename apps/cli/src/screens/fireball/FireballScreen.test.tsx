import { cannonsOf } from "@tinderbox/engine";
import { FIREBALL_GAMES } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { fireball, KEYS, show } from "../../../test/screen.tsx";

test.each(FIREBALL_GAMES)("$name ends as recorded", async ({ options, shots, answer, verdict }) => {
  const screen = await show(fireball(options));
  screen.type(
    `:fire ${shots.map(({ cannon }) => cannon)}\r${answer === null ? "gy" : `:mark ${answer}\rcy`}`,
  );
  await screen.sees(/^(Not solved|Solved( in \d+ shots?)?)/.exec(verdict)[0]);
});

test("a game by arrows and hjkl, with a contradiction on the way", async () => {
  const screen = await show(fireball({ layout: "C3" }));
  screen.type(`${KEYS.right}\rjj c`);
  await screen.sees("top-B → left-2, but your posts give back. Answer anyway? (y/n)");
  screen.type("nulj\rcy");
  await screen.sees("Solved in 1 shot");
});

test("the mouse fires, marks and marks empty", async () => {
  const screen = await show(fireball({ layout: "C3" }));
  screen.click(" 2  ▸");
  await screen.sees("left-2 → top-B");
  screen.click(" C  D", { right: 1, down: 5 });
  await screen.sees("1 of 1 post marked");
  screen.click(" D  E", { right: 1, down: 5, button: 2 });
  await screen.sees("● [×]");
});

test("the tutorial shows the posts and draws the path; a real game shows neither", async () => {
  const tutorial = await show(fireball({ layout: "C3", tutorial: true }));
  tutorial.type("l\r");
  await tutorial.sees("(1)─────╯");
  expect(tutorial.text()).toContain("○");

  const game = await show(fireball({ layout: "C3" }));
  game.type("l\r");
  await game.sees("(1)│ ·");
  expect(game.text()).not.toContain("○");
});

test("the largest board fits 80 × 24 with all its keys, and survives a smaller window", async () => {
  const screen = await show(fireball({ size: "12", layout: "C3" }));
  screen.type(":fire l12\rj x u");
  await screen.sees("left-12 → right-12");
  await screen.sees("r redo");
  const before = screen.text();
  expect(before.match(/K {2}L/g)).toHaveLength(2);
  expect(before).toContain("? help");
  expect(before.split("\n").length).toBeLessThanOrEqual(24);

  await screen.resize(60, 20);
  await screen.sees("needs 80 × 24");
  screen.type("gy");
  await screen.resize(80, 24);
  await expect.poll(screen.text).toBe(before);
});

test("hints, the odds and the review", async () => {
  const screen = await show(fireball({ layout: "F4" }));
  screen.type(":fire l10\ri");
  await screen.sees("A good next shot");
  screen.type("d");
  await screen.sees("80 layouts fit");
  screen.type(":fire tf\ro");
  await screen.sees("10 of 100 layouts");
  await screen.sees("10 10 10");
  screen.type(":mark F5\rcy");
  await screen.sees("Not solved");
  screen.type("v");
  await screen.sees("The lesson");
  screen.click("1 left-10");
  screen.type("d");
  await screen.sees("80 layouts left of 100");
});

test("a hint draws its idea, and proves it on request", async () => {
  const screen = await show(fireball({ layout: "D2", size: "6" }));
  screen.type(":fire l1\ri");
  await screen.sees("i Show me");
  screen.type("i");
  await screen.sees("Corner");
  expect(screen.text()).toContain("(●)");
  screen.type("t");
  await screen.sees("╱╱╱ a post tried here");
  screen.type("b");
  await screen.sees("Corner");
});

test("in fog, a place where one more post could hide stays shaded under the ball's path", async () => {
  const screen = await show(fireball({ level: "fog", layout: "H3 G4 A9" }));
  screen.type(":fire te th bb bi r8 tf\r:mark H3 G4 A9\ri");
  await screen.sees("Is there one more?");
  expect(screen.text()).toContain("─░──░──░─");
});

test("keys work while the coach thinks, and a move cancels it", async () => {
  const screen = await show(fireball({ size: "12", layout: "C3 F4 I3 C7 K6 F9 I10 B11" }));
  screen.type("i");
  await screen.sees("000 cases");
  screen.type("j\r");
  await screen.sees("1 of 8 posts marked");
  expect(screen.text()).not.toContain("Thinking");
});

test("lines pasted at the prompt are all commands", async () => {
  const screen = await show(fireball({ layout: "F4" }));
  screen.type(":\u001b[200~fire left-7\nfire left-9\n\u001b[201~");
  await screen.sees("left-9 → right-9");
  await screen.sees("? help");
  expect(screen.text()).toContain("2 shots fired");
});

test("the help lists every key, working or not, and its legend fits", async () => {
  const screen = await show(fireball({ layout: "F4" }));
  screen.type("i");
  await screen.sees("esc hide");
  screen.type("?");
  for (const words of ["←↑↓→ move", "u take back", "stops at ■."]) await screen.sees(words);
});

test("a riddle's help does not offer to fire", async () => {
  const screen = await show((run) => run.open({ game: "riddle", grade: "easy", seed: "7" }));
  await screen.sees("posts marked");
  screen.type("?");
  await screen.sees("try a cannon or mark a post");
});

test("a list of shots that is too long for the screen scrolls", async () => {
  const screen = await show(fireball({ level: "expert", seed: "2" }));
  screen.type(`:fire ${cannonsOf(10).slice(0, 24).join(" ")}\r`);
  await screen.sees("pgup shots");
  expect(screen.text()).not.toContain("top-A →");
  screen.type("\u001b[5~");
  await screen.sees("top-A → back");
});

test("s turns the maybes into posts, and z takes all marks off", async () => {
  const screen = await show(fireball({ layout: "C3 D6" }));
  screen.type(":maybe a1 b2\rs");
  await screen.sees("2 of 2 posts marked");
  screen.type("zz");
  await screen.sees("There are no marks to take off.");
  screen.type("u");
  await screen.sees("2 of 2 posts marked");
});

test("a riddle has results and lane names, and no cannons", async () => {
  const screen = await show((run) => run.open({ game: "riddle", grade: "easy", seed: "7" }));
  await screen.sees("shots explained");
  expect(screen.text()).toContain("A  B [C] D");
  expect(screen.text()).not.toMatch(/[▾◂▴▸]/);
});

test("a result shows whether the marks explain it, contradict it or are out of its way", async () => {
  const screen = await show(fireball({ layout: "C3" }));
  screen.type(":fire tb\r");
  await screen.sees("2 (1)");
  screen.type(":mark C3\r");
  await screen.sees("2✓(1)");
  screen.type("u:mark C5\r");
  await screen.sees("B✗");
});

test("an ending offers three keys", async () => {
  const screen = await show(fireball({ seed: "ember" }));
  screen.type("gy");
  await screen.sees("v review e share n new q");
});

test.each([10, 12])("a long reason for a loss is shown whole, under a whole board of %i", async (size) => {
  const screen = await show(fireball({ size: `${size}`, posts: "1-2", layout: "C3,H8" }));
  screen.type(":fire top-B\r:mark C3\rcy");
  await screen.sees("one more hid on H8.");
  expect(screen.text()).toMatch(/With\s+your\s+posts\s+it\s+would[^.]+\.\s+v review/);
  expect(screen.text().match(/ B {2}C {2}D /g)).toHaveLength(2);
});

test("a hint points at a result from both sides", async () => {
  const screen = await show(fireball({ layout: "C3" }));
  screen.type(":fire top-B\ri");
  await screen.sees("2 »1«│");
});

test.each([
  ["top-E", "llll", "[E✓]F"],
  ["left-6", "hjjjjj", "[6✓]"],
  ["left-10", "hjjjjjjjjj", "►10✓"],
])("the cursor and the tick both show on %s", async (cannon, keys, label) => {
  const screen = await show(fireball({ layout: "C3" }));
  screen.type(`:fire ${cannon}\r${keys}`);
  await screen.sees(label);
});
