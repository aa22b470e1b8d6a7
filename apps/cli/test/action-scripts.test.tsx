import { Run } from "@tinderbox/engine/play";
import { ACTION_SCRIPTS, openMatch, storedIn } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { toLesson } from "../src/destination.ts";
import { flagsOf, scratchFolder, tinderbox } from "./command.ts";
import { show } from "./screen.tsx";

function lineFor(step) {
  switch (step.do) {
    case "fire":
    case "mark":
    case "empty":
      return `${step.do} ${step.cannon ?? step.cell}`;
    case "tiles":
      return step.tiles.join(" ");
    case "one die":
      return "1";
    case "check against a shot":
      return `check\n${step.answer}`;
    // Plain mode goes on by itself.
    case "go on":
      return [];
    case "end match":
      return `end\n${step.answer}`;
    default:
      return step.answer === "no" ? "" : step.do;
  }
}

test.each(ACTION_SCRIPTS)("plain mode: $name", async ({ game, options, lesson, steps, outcome }) => {
  const home = scratchFolder();
  await tinderbox(
    lesson ? ["learn", lesson] : [game, ...flagsOf(options)],
    steps.flatMap(lineFor).join("\n"),
    {
      home,
    },
  );
  expect(JSON.parse((await tinderbox("export", "", { home })).out)).toMatchObject(outcome);
});

const KEY_FOR = {
  undo: "u",
  redo: "r",
  hint: "iy",
  apply: "a",
  check: "cy",
  values: "v",
  sum: "s",
  throw: "t",
  "one die": "1",
  "check against a shot": "c",
  "give up": "g",
  quit: "g",
  "go on": "\r",
  "end match": "g",
};

function keysFor(step) {
  if (step.do === "tiles") return step.tiles.join("");
  return step.do in KEY_FOR ? KEY_FOR[step.do] + (step.answer?.[0] ?? "") : `:${lineFor(step)}\r`;
}

test.each(ACTION_SCRIPTS)("full screen: $name", async ({ game, options, lesson, steps, outcome }) => {
  const screen = await show((run) =>
    lesson ? toLesson(lesson) : { kind: "game", match: openMatch(run, { game, ...options }) },
  );
  const stored = () => storedIn(new Run(screen.world));
  for (const step of steps) {
    screen.type(keysFor(step));
    if (step.do === "undo" && game === "elimination" && !options.players) screen.type("y");
    if (step.do === "hint") await expect.poll(() => stored().games[0].log).toContain("hint");
  }
  await expect.poll(stored).toMatchObject(outcome);
});
