import { RECORDED_DUEL } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { flagsOf, scratchFolder, tinderbox } from "../../test/command.ts";
import { HIDING_LINES, TURN_LINES } from "../../test/duel.ts";

const { options, hidden, headline, line } = RECORDED_DUEL;
const DUEL = ["duel", ...flagsOf(options)];
const WHOLE_DUEL = [...HIDING_LINES, ...TURN_LINES].join("\n");
const HIDDEN_CELL = new RegExp(hidden.flat().join("|"), "i");

test("two people play to the end, with a restart in the middle", async () => {
  const home = scratchFolder();
  const first = await tinderbox(DUEL, [...HIDING_LINES, ...TURN_LINES.slice(0, 3)].join("\n"), { home });
  expect(first.out).toContain("[Blue's turn] > fire top-C\nShot 1 by Blue: top-C -> back.");
  expect(first.lines.at(-1)).toBe("The duel is kept. Run tinderbox duel to go on with it.");
  const second = await tinderbox(DUEL, TURN_LINES.slice(3).join("\n"), { home });
  expect([second.status, second.lines.at(-1)]).toEqual([0, `${headline}. ${line}`]);
});

test("no hidden cell is printed, even from a line that is mistyped or comes too late", async () => {
  const [red, blue] = HIDING_LINES;
  const lines = [
    red.replace("hide", "hdie"),
    `${red} Z99`,
    "hide C3",
    "board",
    red,
    blue,
    blue,
    `${blue} Z99`,
    "board",
    "other",
  ];
  const { out } = await tinderbox(DUEL, lines.join("\n"));
  expect(out).toContain("Cells that you type may stay visible");
  expect(out).toContain("The board of Blue");
  expect(out).not.toMatch(HIDDEN_CELL);
  expect(out).not.toMatch(/^ ?\d .*[OP@]/m);
});

test("a layout with a twin is refused by the cell that differs", async () => {
  const { out } = await tinderbox("duel --players Red,Blue", "hide A1 B2 A3 F6");
  expect(out).toMatch(/Another layout, which uses [A-J]\d+, would give the same result/);
  expect(out).not.toMatch(/A1|B2|A3|F6/);
});

test("the nearest fair layout is a word away, and its move is named only to a lone player", async () => {
  const lines = "hide A1 B2 A3 F6\nfair";
  const two = await tinderbox("duel --players Red,Blue", lines);
  expect(two.out).toMatch(/moves 1 post\.\nType fair to hide that one\..*\[Blue hides/s);
  const one = await tinderbox("duel --players Red,novice", lines);
  expect(one.out).toMatch(/moves [A-J]\d to [A-J]\d\..*\[Red's turn/s);
});

test("chosen posts are kept over a restart, and not printed", async () => {
  const home = scratchFolder();
  const args = "duel --players Red,novice --level easy";
  await tinderbox(args, `mark ${hidden[0].join(" ")}`, { home });
  const { out } = await tinderbox(args, "check", { home });
  expect(out).toMatch(/chose before are kept.*\[Red's turn/s);
  expect(out).not.toMatch(HIDDEN_CELL);
});

test("against a computer the cells are not echoed either, and its board shows how close it is", async () => {
  const args = "duel --players Red,computer --level easy --seed 1";
  const home = scratchFolder();
  expect((await tinderbox(args, HIDING_LINES[0], { home })).out).not.toMatch(HIDDEN_CELL);
  const { out } = await tinderbox(args, "fire top-A\nother", { home });
  expect(out).toMatch(/Shot 1 by Red.*\nShot 1 by Computer/);
  expect(out).toMatch(/The board of Computer: 1 shot.*Posts: C3, F4 and D7.* layouts /);
});

test("only the result starts with Winner or Draw, and a script's spare lines do not follow it", async () => {
  const { lines } = await tinderbox(
    ["duel", ...flagsOf({ ...options, players: "Winner,Draw" })],
    [...HIDING_LINES, "help", "board", "other", ...TURN_LINES, "fire top-J", "check", "y", "quit"].join("\n"),
  );
  expect(lines.filter((each) => /^(Winner|Draw)/.test(each))).toEqual([lines.at(-1)]);
});

test("a script can ask for a review after the result", async () => {
  const { out } = await tinderbox(DUEL, `${WHOLE_DUEL}\nfire top-J\nreview Blue`);
  expect(out).toMatch(/^Winner.*> review Blue\nShot 1: top-C/ms);
});

test.each(["easy", "fog"])("two computers play %s to the end with no input", async (level) => {
  const { status, lines } = await tinderbox(`duel --players amateur,computer --level ${level} --seed 1`);
  expect([status, lines.at(-1)]).toEqual([0, expect.stringMatching(/^(Winner|Draw)/)]);
});

test("with no players, a script plays the computer, and then goes on with that duel", async () => {
  const home = scratchFolder();
  expect((await tinderbox("duel --plain", "hide", { home })).out).toContain("between you and Computer");
  expect((await tinderbox("duel --plain", "", { home })).out).toContain("This duel is as you left it.");
});

test.each(["Red", "Red,Blue,novice"])("a duel of %s is refused", async (players) => {
  const { status, err } = await tinderbox(["duel", "--players", players]);
  expect([status, err]).toEqual([1, expect.stringContaining("A duel has two players")]);
});

test("a finished duel is in the history and the statistics, and offers its reviews, its code and a rematch", async () => {
  const home = scratchFolder();
  await tinderbox(DUEL, WHOLE_DUEL, { home });
  expect((await tinderbox("stats", "", { home })).out).toContain("Blue has won 1 of 1 match.");
  const [id] = (await tinderbox("history", "", { home })).out.split(" ");
  const { out } = await tinderbox(["history", id], "review Blue\nshare\nrematch", { home });
  expect(out).toMatch(/> review Blue\n.*top-C/s);
  expect(out).toContain("It is Blue's turn to hide.");

  const [, code] = /Game code.*: (\w+)/.exec(out);
  expect((await tinderbox(["open", code])).lines.at(-1)).toBe(`${headline}. ${line}`);
});

test("the menu lists the duel among the games, and its form starts one", async () => {
  const { out } = await tinderbox("", "duel\nagainst\namateur\nlevel\neasy\ny");
  expect(out).toMatch(/^6 +riddles +Riddles.*^7 +duel +Duel.*^8 +dice +Dice/ms);
  expect(out).toContain("A duel between you and Amateur, with 3 posts each");
});

test("in fog, a transcript does not say how many posts were chosen", async () => {
  const duel = ["duel", "--players", "Red,Blue", "--level", "fog", "--seed", "1"];
  const transcriptOf = async (cells) => (await tinderbox(duel, `mark ${cells}\nboard`)).out;
  const three = await transcriptOf("C3 H4 E8");
  expect(three).toContain("Your choice is noted.");
  expect(await transcriptOf("C3 H4 E8 H8 F6")).toBe(three);
});
