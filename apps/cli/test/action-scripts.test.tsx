import { Run } from "@tinderbox/engine/play";
import { ACTION_SCRIPTS } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { flagsOf, scratchFolder, tinderbox } from "./command.ts";
import { dice, fireball, show } from "./screen.tsx";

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
    default:
      return step.answer === "no" ? "" : step.do;
  }
}

test.each(ACTION_SCRIPTS)("plain mode: $name", async ({ game, options, steps, outcome }) => {
  const home = scratchFolder();
  await tinderbox([game, ...flagsOf(options)], steps.map(lineFor).join("\n"), { home });
  expect(JSON.parse((await tinderbox("export", "", { home })).out).games).toMatchObject([outcome]);
});

const KEY_FOR = {
  undo: "u",
  redo: "r",
  hint: "i",
  apply: "a",
  check: "cy",
  values: "v",
  sum: "s",
  "one die": "1",
  "check against a shot": "c",
  "give up": "g",
  quit: "g",
};

function keysFor(step) {
  if (step.do === "tiles") return step.tiles.join("");
  return step.do in KEY_FOR ? KEY_FOR[step.do] + (step.answer?.[0] ?? "") : `:${lineFor(step)}\r`;
}

test.each(ACTION_SCRIPTS)("full screen: $name", async ({ game, options, steps, outcome }) => {
  const screen = await show((game === "fireball" ? fireball : dice)(options));
  const stored = () => new Run(screen.world).saves.collect().games.map(({ record }) => record);
  for (const step of steps) {
    screen.type(keysFor(step));
    if (step.do === "hint") await expect.poll(() => stored()[0].log).toContain("hint");
  }
  await expect.poll(stored).toMatchObject([outcome]);
});
