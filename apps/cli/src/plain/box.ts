// One box and the coach's answers as lines of text, and the prompts that play it. A game alone and a table share these.

import type { BoxScene, DiceHintScene, DiceReviewScene, TableScene } from "@tinderbox/engine/play";
import { inColumns } from "./columns.ts";
import type { Prompter } from "./prompter.ts";

export const PROMPTS = {
  valuesOrSum: "What is your move (V=values, S=sum, Q=quit)?",
  tiles: "What is your move (tiles such as 1 2 4, Q=quit)?",
  dice: "How many dice (1 or 2, Q=quit)?",
  throwing: "Throw the dice (T=throw, Q=quit)?",
  again: "Do you want to play again (Y=yes, N=no)?",
};

/** At a terminal, an empty line throws the dice. */
export function askForMove(prompter: Prompter, { step, removal }: BoxScene): Promise<string> {
  if (step === "choose-dice") return prompter.ask(PROMPTS.dice);
  if (step === "throw") return prompter.ask(PROMPTS.throwing, { ifBlank: "throw" });
  return prompter.ask(removal === "values-or-sum" ? PROMPTS.valuesOrSum : PROMPTS.tiles);
}

export function drawTiles({ tiles }: BoxScene): string[] {
  const row = (textOf: (tile: BoxScene["tiles"][number]) => string): string =>
    tiles.map((tile) => textOf(tile).padStart(2)).join(" ");
  return [row(({ tile }) => `${tile}`), row(({ isStanding }) => (isStanding ? "." : "X"))];
}

export function drawBox(box: BoxScene): string[] {
  return [...drawTiles(box), ...(box.roll === null ? [] : [`Dice roll: ${box.roll.join(" ")}`])];
}

export function tableReviewLines(review: NonNullable<TableScene["review"]>): string[] {
  return review.flatMap(({ title, lines }) => [`${title}.`, ...lines.map((line) => `  ${line}`)]);
}

export function diceHintLines({ text, rows }: DiceHintScene): string[] {
  return [text, ...inColumns(rows)];
}

export function diceReviewLines({ verdict, steps, details }: DiceReviewScene): string[] {
  const rows = steps.map(({ roll, luck, move, cost }) => [roll && `Rolled ${roll}`, luck, move, cost]);
  return [verdict, ...inColumns(rows), `Details: ${details}`];
}
