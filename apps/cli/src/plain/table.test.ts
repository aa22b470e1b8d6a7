import { expect, test } from "vitest";
import { scratchFolder, tinderbox } from "../../test/command.ts";

// Each person takes down one tile and then sticks on the same double.
const TABLE_ARGS = [
  "elimination",
  "--players",
  "Red, Blue,computer",
  "--rounds",
  "1",
  "--rolls",
  "1 1,1 1,2 2,2 2",
  "--seed",
  "1",
];

test("two people and a computer play a match to its end, with a restart in the middle", async () => {
  const home = scratchFolder();
  await tinderbox(TABLE_ARGS, "t\ns\nt\nthrow\nq", { home });
  const { out, lines } = await tinderbox(TABLE_ARGS, "s\nt", { home });
  expect(out).toContain("Blue's turn. To beat: 76, by Red.");
  expect(out).toContain("Blue has 78. To beat 76, by Red.");
  expect(out).not.toMatch(/chance/i);
  expect(lines.at(-2)).toMatch(/^Winner: Computer/);
});

test("a turn ends with its final tiles, and the next one starts by itself", async () => {
  const { out } = await tinderbox(TABLE_ARGS, "t\ns\nt\nq");
  expect(out).toMatch(
    / \. {2}X( {2}\.){10}\nRed had no move for 1 and 1, and scored 76\.\n\nRound 1 of 1\. Blue's turn/,
  );
});

test("a match is ended early only after a yes", async () => {
  const { out } = await tinderbox(TABLE_ARGS, "end\nn\nt\nend\ny\nn");
  expect(out).toMatch(/End the match\?.*Red threw 1 and 1.*End the match\?.*Do you want a rematch/s);
  expect(out).toContain("Winner: nobody, because the match was ended early.");
});

test("a rematch shows the tally", async () => {
  const { out } = await tinderbox(TABLE_ARGS, "t\ns\nt\nt\ns\nt\ny\nq");
  expect(out.split("Do you want a rematch")[1]).toContain("Matches: Computer 1");
});

test("a table that was set up is remembered", async () => {
  const home = scratchFolder();
  await tinderbox(["table"], "players\nRed, novice\nrounds\n5\ny\nq", { home });
  expect((await tinderbox(["table"], "n", { home })).out).toContain("Players: 1 Red, 2 Novice.\nRounds: 5.");
});

test("odds gives the chance of winning for the last to play", async () => {
  const { out } = await tinderbox([
    "elimination",
    "odds",
    "--tiles",
    "1",
    "--rules",
    "shut-the-box",
    "--beat",
    "1",
    "--json",
  ]);
  // One die clears the tile one time in six, and any other roll ties.
  expect(JSON.parse(out).winChance).toBeCloseTo(1 / 6 + 5 / 12, 12);
});

test("a finished match opens in its review", async () => {
  const home = scratchFolder();
  await tinderbox(TABLE_ARGS, "t\ns\nt\nt\ns\nt", { home });
  const [{ id }] = JSON.parse((await tinderbox("export", "", { home })).out).games;
  expect((await tinderbox(["history", id], "n", { home })).out).toContain("Round 1: Red scored 76.");
});
