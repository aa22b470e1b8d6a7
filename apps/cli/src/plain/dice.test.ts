import { DICE_GAMES, SCRIPTED_ROLLS } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { flagsOf, tinderbox } from "../../test/command.ts";

const play = (options, input) => tinderbox(["elimination", "--plain", ...flagsOf(options)], input);

test.each(DICE_GAMES)("$name ends as recorded", async ({ options, moves, ending, score }) => {
  const answers = [...moves, ...(ending === "stuck" ? ["q"] : []), "n"];
  const { lines, status } = await play(options, answers.join("\n"));
  expect(lines.slice(-3, -1)).toEqual([`Score = ${score} NEW LOW SCORE!`, `Lowest Score = ${score}`]);
  expect(status).toBe(0);
});

test("the wording and spacing are fixed, and a roll with no move asks until Q", async () => {
  const { out } = await play({ rolls: "6 6,6 6" }, "V\nS\nS\nQ\nN\n");
  expect(out).toBe(`Lowest Score = 78
 1  2  3  4  5  6  7  8  9 10 11 12
 .  .  .  .  .  .  .  .  .  .  .  .
Dice roll: 6 6
What is your move (V=values, S=sum, Q=quit)? V
Try again.
What is your move (V=values, S=sum, Q=quit)? S
 1  2  3  4  5  6  7  8  9 10 11 12
 .  .  .  .  .  .  .  .  .  .  .  X
Dice roll: 6 6
What is your move (V=values, S=sum, Q=quit)? S
Try again.
What is your move (V=values, S=sum, Q=quit)? Q
 1  2  3  4  5  6  7  8  9 10 11 12
 .  .  .  .  .  .  .  .  .  .  .  X
Score = 66 NEW LOW SCORE!
Lowest Score = 66
Do you want to play again (Y=yes, N=no)? N
`);
});

test("case, spaces, blank lines, CRLF and a byte order mark change nothing", async () => {
  const rolls = SCRIPTED_ROLLS.stuckOn44;
  const clean = await play({ rolls }, "V\nV\nS\nS\nQ\nN\n");
  const messy = await play({ rolls }, "\ufeff v \r\n\r\nV\r\ns\t\r\n\nS\rq\r\nn");
  expect(messy.out.toUpperCase()).toBe(clean.out.toUpperCase());
});

test("a tie is not a new low", async () => {
  const { lines } = await play({ rolls: "4 3,1 1,4 3,1 1" }, "s\nq\ny\nv\nq\nn\n");
  expect(lines.filter((line) => line.startsWith("Score"))).toEqual([
    "Score = 71 NEW LOW SCORE!",
    "Score = 71",
  ]);
});

test("the end of input ends the program quietly", async () => {
  expect(await play({ seed: "1" }, "")).toMatchObject({
    status: 0,
    err: "",
    out: expect.stringMatching(/\? \n$/),
  });
});

test("Shut the Box takes tiles, asks how many dice, and ends by itself", async () => {
  const { out } = await play(
    { rules: "shut-the-box", rolls: "4 5,4 4,3 4,1 6,1 1" },
    "9\n1 2\n8\n7\n3\n1\n1\n1\n",
  );
  expect(out).toContain("That makes 3, and the roll is 8. Try again.");
  expect(out).toContain("How many dice (1 or 2, Q=quit)? 3\nThrow 1 die or 2. Try again.");
  expect(out).toContain("Dice roll: 1\nNo tiles add up to that.");
  expect(out).toContain("Score = 20 NEW LOW SCORE!");
});

test("hint, undo and review", async () => {
  const { out } = await play({ rolls: "3 4,6 6" }, "hint\nv\nundo\nredo\nq\nreview\nn\n");
  expect(out).toContain("It is best to remove 7: expected score 44.57");
  expect(out.match(/Dice roll: 3 4/g)).toHaveLength(2);
  expect(out).toMatch(
    /The dice .*Remove 3 and 4 +cost 6 points; better: remove 7.*Score 71: par 44\.59, luck/s,
  );
});
