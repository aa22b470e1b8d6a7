import { RECORDED_DUEL } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { HIDING_KEYS, TURN_KEYS } from "../../../test/duel.ts";
import { menu, show } from "../../../test/screen.tsx";

const { options, hidden, headline, line } = RECORDED_DUEL;
const duel = (changes) => (run) => run.open({ game: "duel", ...options, ...changes });
const ANY_POST = new RegExp(`[○◉●]|${hidden.flat().join("|")}`);

test("two people play to the end, with a restart in the middle, and go on to the review and a rematch", async () => {
  const first = await show(duel());
  first.type([...HIDING_KEYS, ...TURN_KEYS.slice(0, 4)].join(""));
  await first.sees("A wrong answer from Blue, with 2 answers left.");
  await first.sees("Blue ♥♥✗");

  const screen = await show(duel(), first.world);
  screen.type(TURN_KEYS.slice(4).join(""));
  await screen.sees(`${headline} ${line}`);
  expect(screen.text().match(/[○◉]/g)).toHaveLength(hidden.flat().length);
  screen.type("2");
  await screen.sees("Review: Blue");
  screen.type("qa");
  await screen.sees("Blue's turn to hide");
});

test("once a player has hidden, no frame shows a post or a typed cell", async () => {
  const screen = await show(duel());
  screen.type(HIDING_KEYS[0]);
  await screen.sees("Blue's turn to hide");
  const covered = screen.frames().length - 1;
  screen.type(`n:\rdn${TURN_KEYS.slice(0, 3).join("")}`);
  await screen.sees("Shot 2 by Red");
  for (const frame of screen.frames().slice(covered)) expect(frame).not.toMatch(ANY_POST);
});

test("posts are placed by keys and by the mouse", async () => {
  const screen = await show(duel({ players: "Red,novice" }));
  screen.type("hk\rc");
  await screen.sees("Choose 3 posts, not 1.");
  screen.click(" F  G", { right: 1, down: 6 });
  screen.click(" D  E", { right: 1, down: 9 });
  await screen.sees("3 of 3 posts chosen");
  screen.click("Hide them");
  await screen.sees("3 │ · · ○ · · · · · │");
  await screen.sees("7 │ · · · ○ · · · · │");
});

test("dealing asks first, and a refused layout's nearest fair one is a key away", async () => {
  const screen = await show(duel({ players: "Red,novice", level: "classic" }));
  screen.type(":hide A1 B2 A3 F6\r");
  await screen.sees("Move and hide");
  screen.type("d");
  await screen.sees("Replace your posts?");
  screen.type("nm");
  await screen.sees("0 shots fired");
});

test("a held key neither skips a cover nor spends the other's turn", async () => {
  const screen = await show(duel());
  screen.type(`${HIDING_KEYS[0]}\r\r\rddd`);
  await screen.sees("Blue's turn to hide");
  screen.type("nnnddd");
  await screen.sees("All the posts are hidden");
  screen.type("nnn\r\rl\r\r");
  await screen.sees("Your turn is over.");
  screen.type("nnn");
  await screen.sees("► Blue");
  await screen.sees("0 shots fired");
});

test("a computer takes its turn by itself, and its board shows how close it is", async () => {
  const screen = await show(duel({ players: "Red,computer" }));
  screen.type("d\r");
  await expect.poll(screen.text).toMatch(/ → \S+ *\n.*█+░+.*\n.* layouts left/);
});

test("two computers are skipped to the end", async () => {
  const screen = await show(duel({ players: "novice,computer" }));
  await screen.sees("n skip");
  screen.type("n");
  await screen.sees("a rematch");
});

test("long, wide names leave both boards, the answers and the keys in 80 × 24", async () => {
  const players = ["赤".repeat(20), "青".repeat(20)];
  const screen = await show(duel({ players, level: "classic" }));
  screen.type("ndndn\r");
  await screen.sees("n hand over");
  expect(screen.text().match(/♥♥♥/g)).toHaveLength(2);
  expect(screen.text().match(/╰─+╯/g)).toHaveLength(2);
});

test("a wider window draws the other side's board in full", async () => {
  const screen = await show(duel());
  screen.type("ndndn");
  await screen.sees("A B C D E F G H");
  expect(screen.text().match(/ 8 {2}▸/g)).toHaveLength(1);
  await screen.resize(100, 30);
  await expect.poll(() => screen.text().match(/ 8 {2}▸/g)).toHaveLength(2);
});

test("the menu leads to the form, which starts a duel", async () => {
  const screen = await show(menu);
  screen.click("Duel");
  await screen.sees("Start the duel");
  screen.type("kkl");
  await screen.sees("< Amateur >");
  screen.type("j");
  await screen.sees("10 × 10, 4 posts");
  screen.click("Start the duel");
  await screen.sees("Choose 4 posts for Amateur");
});

test("your board stays on the left at the end, also when the computer went first", async () => {
  const screen = await show(duel({ players: "novice,Red" }));
  screen.type("dgy");
  await screen.sees("Red ♥♥♥ ★ Novice ♥♥♥");
  screen.type("1");
  await screen.sees("Review: Red");
});

test("no line of the help for hiding is cut short", async () => {
  const screen = await show(duel({ players: "Red,novice" }));
  screen.type("?");
  await screen.sees("esc close help");
  expect(screen.text()).not.toContain("…");
});
