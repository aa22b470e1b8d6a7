import { expect, test } from "vitest";
import { tinderbox } from "../test/command.ts";
import { show } from "../test/screen.tsx";
import { MIRRORS_AND_TANGLE, TURNS_AND_EMBERS } from "../test/twists.ts";

const showTwist = ({ code }) => show((run) => run.open({ code }));
const playPlain = ({ code }, ...lines) => tinderbox(["open", code], lines.join("\n"));

test("a ball shares a letter with its ember, which stays in view beside a mark", async () => {
  const screen = await showTwist(TURNS_AND_EMBERS);
  await screen.sees("#2a top-C → out after 2 turns,");
  await screen.sees("4 │ · · · ^a · · · · │ ↺d 4");
  screen.type(":maybe D4\r");
  await screen.sees("4 │ · · · ?a · · · · │");
});

test("two loose ends take a number once the marks join them", async () => {
  const screen = await showTwist(MIRRORS_AND_TANGLE);
  await screen.sees("4 │ · · · · · ~ ╲ ~ │(↺)");
  await screen.sees("(?) top-A");
  screen.type(":mark E2 H2 D4 B8\r");
  await screen.sees("4 of 5 posts marked");
  expect(screen.text()).toMatch(/\(\d\) top-A/);
});

test("the rule leaves with the first mark, and w brings it back", async () => {
  const screen = await showTwist(MIRRORS_AND_TANGLE);
  await screen.sees("~ is a cell next to a mirror.");
  screen.type(":mark A1\r");
  await screen.sees("1 of 5 posts marked");
  expect(screen.text()).not.toContain("A mirror turns");
  screen.type("w");
  await screen.sees("A mirror turns");
});

test("plain mode says the mirrors and the ends in words, and the rule when asked", async () => {
  const { out } = await playPlain(MIRRORS_AND_TANGLE, "Rules", "empty A7 B7", "board");
  const [opening, asked] = out.split("> Rules");
  expect(opening).toContain("The mirror on G4 runs from top left to bottom right.");
  expect(opening).toContain("Loose ends: top-A, top-F, top-G, bottom-D, left-5 and left-7.");
  expect(asked).toContain("A mirror turns");
  expect(asked).toContain("a ball would join bottom-D and left-7.");
  expect(asked).toContain("Loose ends: top-A, top-F, top-G and left-5.");
});

test("plain mode's columns widen for a count with an ember", async () => {
  const { lines } = await playPlain(TURNS_AND_EMBERS);
  const top = lines.findIndex((line) => /^ +A +B +C/.test(line));
  expect(lines.slice(top, top + 2)).toEqual(["         A   B   C   D   E   F   G   H", "               #2a"]);
});
