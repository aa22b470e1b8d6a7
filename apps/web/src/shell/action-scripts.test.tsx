import { fireEvent, screen } from "@testing-library/react";
import { ACTION_SCRIPTS, storedIn } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { cell, fire, more, press, visit } from "../../test/site.tsx";
import { linkTo } from "./address.ts";

const BUTTON_FOR = {
  hint: "Hint",
  apply: /^(Fire it|Mark it|Mark them)$/,
  check: "Answer",
  values: /^Values/,
  sum: /^Sum/,
  throw: /^Throw the dice/,
  "one die": /^One die/,
  "check against a shot": "Answer",
  "give up": "Give up",
  quit: "Quit",
  "go on": /^Start .* turn/,
  "end match": "End the match",
};

async function perform(step) {
  if (step.do === "fire") return fire(step.cannon);
  if (step.do === "mark") return fireEvent.click(cell(step.cell));
  if (step.do === "undo" || step.do === "redo") {
    fireEvent.keyDown(document.body, { key: step.do[0] });
  } else if (step.do === "tiles") {
    for (const tile of step.tiles) fireEvent.click(screen.getByLabelText(`Tile ${tile}, standing`));
  } else if (step.do === "empty") {
    press("Empty");
    fireEvent.click(cell(step.cell));
    press("Empty");
  } else {
    if (["give up", "quit", "end match"].includes(step.do)) more();
    press(BUTTON_FOR[step.do]);
  }
  // These always ask in the browser, so the scripts that all front ends share hold no reply for them.
  if (step.do === "hint" && screen.queryByText("Show a hint")) press("Show a hint");
  if (step.do === "undo" && screen.queryByText("Yes, undo it")) press("Yes, undo it");
  if (step.do === "check" && !step.answer) press(/^Yes/);
  if (step.do === "hint")
    await expect.poll(() => screen.getByLabelText("Coach").getAttribute("aria-busy")).toBe("false");
  if (step.answer) press(step.answer === "yes" ? /^Yes/ : /^Keep/);
}

test.each(ACTION_SCRIPTS)("the browser: $name", async ({ game, options, lesson, steps, outcome }) => {
  const { session } = visit(lesson ? `#/learn/${lesson}` : linkTo(game, options));
  // Some screens are fetched late, and a riddle is dealt by a worker.
  await screen.findByLabelText(/^(A1|Tile 1),/, {}, { timeout: 10_000 });
  for (const step of steps) await perform(step);
  expect(storedIn(session.run)).toMatchObject(outcome);
});
