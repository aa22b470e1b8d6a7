// One box and the coach's answers as lines of text, and the prompts that play it. A game alone and a table share these.

import type { BoxScene, DiceHintScene, DiceReviewScene, TableScene } from "@tinderbox/engine/play";
import { punctuationWords } from "@tinderbox/engine/play";
import { TYPED } from "../typed.ts";
import { plainWords } from "../words/plain.ts";
import { plainDiceWords } from "../words/plain-dice.ts";
import { inColumns } from "./columns.ts";
import type { Prompter } from "./prompter.ts";

/** At a terminal, an empty line throws the dice. */
export function askForMove(prompter: Prompter, { step, removal }: BoxScene): Promise<string> {
  if (step === "choose-dice") return prompter.ask(plainDiceWords.howManyDice(TYPED));
  if (step === "throw") return prompter.ask(plainDiceWords.throwDice(TYPED), { ifBlank: "throw" });
  return prompter.ask(
    removal === "values-or-sum" ? plainDiceWords.valuesOrSum(TYPED) : plainDiceWords.whichTiles(TYPED),
  );
}

export function drawTiles({ tiles }: BoxScene): string[] {
  const row = (textOf: (tile: BoxScene["tiles"][number]) => string): string =>
    tiles.map((tile) => textOf(tile).padStart(2)).join(" ");
  return [row(({ tile }) => `${tile}`), row(({ isStanding }) => (isStanding ? "." : "X"))];
}

export function drawBox(box: BoxScene): string[] {
  return [
    ...drawTiles(box),
    ...(box.roll === null ? [] : [plainDiceWords.roll({ dice: box.roll.join(" ") })]),
  ];
}

export function tableReviewLines(review: NonNullable<TableScene["review"]>): string[] {
  return review.flatMap(({ title, lines }) => [
    punctuationWords.sentence({ text: title }),
    ...lines.map((line) => `  ${line}`),
  ]);
}

export function diceHintLines({ text, rows }: DiceHintScene): string[] {
  return [text, ...inColumns(rows)];
}

export function diceReviewLines({ verdict, steps, details }: DiceReviewScene): string[] {
  const rows = steps.map(({ roll, luck, move, cost }) => [
    roll && plainDiceWords.rolled({ dice: roll }),
    luck,
    move,
    cost,
  ]);
  return [verdict, ...inColumns(rows), plainWords.detailsLine({ text: details })];
}
