// The dice coach's answers as lines of text.
import type { DiceHintScene, DiceReviewScene, TableScene } from "@tinderbox/engine/play";
import { inColumns } from "./columns.ts";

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
