import { FIREBALL_GAMES } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { flagsOf, tinderbox } from "../../test/command.ts";

const play = (options, ...orders) => tinderbox(["fireball", ...flagsOf(options)], orders.join("\n"));

test.each(FIREBALL_GAMES)("$name ends as recorded", async ({ options, shots, answer, verdict }) => {
  const ending = answer === null ? ["give up"] : [`mark ${answer.join(" ")}`, "check"];
  const { out, lines } = await play(options, ...shots.map(({ cannon }) => `fire ${cannon}`), ...ending);
  for (const { cannon, result } of shots) expect(out).toContain(`\n${cannon} -> ${result} (`);
  expect(lines.slice(lines.indexOf(verdict)).slice(0, 2)).toEqual([
    verdict,
    expect.stringMatching(/^Par \d/),
  ]);
});

test("a repeat is free and names the fired cannon first, also with no shots left", async () => {
  const { out } = await play({ layout: "F4", shots: "1" }, "fire l3", "FIRE top e", "fire l4");
  expect(out).toContain("top-E -> left-3 (already known, so free; 0 shots left)");
  expect(out).toContain("No shots left.");
});

test("an answer that contradicts a shot is questioned, and the player may go on", async () => {
  const { out } = await play(
    { layout: "F4" },
    "fire l3",
    "mark F5",
    "check",
    "n",
    "undo",
    "mark f4",
    "check",
  );
  expect(out).toContain("left-3 -> top-E, but your posts give right-3\nAnswer anyway? (y/n) n");
  expect(out).toContain("\nSolved in 1 shot!");
});

test("bad orders get a message and change nothing", async () => {
  const { out, lines } = await play(
    { layout: "F4" },
    "fire l3 top-Z",
    "mark A1 Z9",
    "frie l3",
    "l3",
    "check",
    "\u001b[2J",
    "board",
  );
  for (const words of ['cannon "top-Z"', 'cell "Z9"', "mean fire?", "mean fire left-3?", "exactly 1 post"]) {
    expect(out).toContain(words);
  }
  expect(out).not.toContain("\u001b");
  expect(lines).toContain("0 shots fired. 0 of 1 post marked.");
});

test("the posts and paths show only in the tutorial", async () => {
  expect((await play({ layout: "F4" }, "fire l3", "board")).out).not.toMatch(/F4|E3|\*| O {2}/);
  const { out } = await play({ layout: "F4", tutorial: true }, "fire l3");
  expect(out).toContain("Posts: F4.");
  expect(out).toContain(" 3  1  *  *  *  *  *  .  .  .  .  .");
});

test("a hint is explained and can be applied; the odds are drawn; par and the review follow the game", async () => {
  const { out } = await play(
    { layout: "F4" },
    "review",
    "apply",
    "fire l10",
    "hint",
    "details",
    "odds",
    "fire tf",
    "mark F5",
    "check",
    "review",
    "hint",
  );
  for (const words of [
    "The review comes when the game is over.",
    "There is no hint to apply.",
    "It tells two answers apart.",
    "Type details for the counts. Type apply to do that.",
    "no cannon gives more",
    "80 of 100 layouts fit.",
    "the coach needs",
    "Shot 1: left-10 -> right-10. ",
    "Details: 80 layouts left of 100.",
    "would have shown the difference",
    "The game is over.",
  ]) {
    expect(out).toContain(words);
  }
});

test("maybe, try, paths and lane work on a theory without firing", async () => {
  const { out } = await play({ layout: "F4" }, "fire l3", "maybe F4", "paths", "try l5", "lane l1");
  expect(out).toMatch(
    /Maybe: F4\..*left-3 -> top-E through .*: explained.*Not fired.*left-5 -> bottom-E.*Empty: A1 B1/s,
  );
});

test("a hint can be applied at its first stage, and the proof follows the game", async () => {
  const { out } = await play({ layout: "F4" }, "fire l3", "hint", "apply", "check", "proof");
  expect(out).toMatch(/1 of 1 post marked: F4.*\nSolved.*F4 holds a post.*That is every post: F4/s);
});

test("a hint opens a stage at a time, names its cells, and is proved on request", async () => {
  const { out } = await play({ layout: "F4" }, "fire l3", "prove", "hint", "hint", "prove it", "hint");
  expect(out).toMatch(
    /no hint to prove.*Look at left-3.*Corner\. .*F4.*prove for the proof.*F4 holds a post.*Mark F4 as a post/s,
  );
});

test("Black Box has hits and a score", async () => {
  const { out } = await play({ rules: "black-box", layout: "F4" }, "fire tf l3", "mark f4", "check");
  expect(out).toContain("top-F -> hit (Score 1)");
  expect(out).toContain("Solved in 2 shots! Score 3.");
});

test("clear all takes every mark off, and one undo brings them back", async () => {
  const { out } = await play({ layout: "F4" }, "mark a1", "empty b2", "clear all", "undo");
  expect(out).toContain("> clear all\n0 of 1 post marked.\n> undo\n1 of 1 post marked: A1. Empty: B2.");
});

test("fog tells the range, takes an answer within it, and gives the number only at the end", async () => {
  const { out } = await play(
    { level: "fog", layout: "C3 H4 F6 E8" },
    "mark c3 h4",
    "check",
    "mark e8",
    "check",
  );
  const [before, after] = out.split("Not solved: ");
  expect(before).toContain("There are 3 to 6 posts, and you are not told how many.");
  expect(before).toContain("Mark 3 to 6 posts first; you have 2.");
  expect(before).not.toContain("4 posts");
  expect(after).toContain("you found 3 of 4. There were 4 posts, on C3, H4, F6 and E8.");
});

test("route marks a route's posts, and refuses one that no ball flew", async () => {
  const { out } = await play(
    { layout: "D4,D8,G7" },
    "fire l5",
    "route l5 C5 C6 l6",
    "route left-5 C5 C7 left-7",
  );
  expect(out).toContain("The other end of left-5 is left-7.");
  expect(out).toContain("2 of 3 posts marked: D4 and D8.");
});
