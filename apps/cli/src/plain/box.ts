// One box as lines of text, and the answers that play it. A game alone and a table share these.
import type { BoxMove, BoxScene, DiceView, Result, SceneTile } from "@tinderbox/engine/play";
import { describeRoll, mapResult, ok, parseTiles, refuse, tidy, valuesAndSum } from "@tinderbox/engine/play";
import { type Prompter, wordFor } from "./prompter.ts";

export const PROMPTS = {
  valuesOrSum: "What is your move (V=values, S=sum, Q=quit)?",
  tiles: "What is your move (tiles such as 1 2 4, Q=quit)?",
  dice: "How many dice (1 or 2, Q=quit)?",
  throwing: "Throw the dice (T=throw, Q=quit)?",
  again: "Do you want to play again (Y=yes, N=no)?",
};

/** Whole words only, so that a stray letter never costs a record. */
export const DICE_WORDS = new Map<string, { readonly kind: "hint" | "undo" | "redo" }>([
  ["hint", { kind: "hint" }],
  ["odds", { kind: "hint" }],
  ["undo", { kind: "undo" }],
  ["redo", { kind: "redo" }],
]);

export function isValuesOrSum({ rules }: DiceView): boolean {
  return rules.removal === "values-or-sum";
}

/** At a terminal, an empty line throws the dice. */
export function askForMove(prompter: Prompter, view: DiceView): Promise<string> {
  if (view.choosingDice) return prompter.ask(PROMPTS.dice);
  if (view.roll === null) return prompter.ask(PROMPTS.throwing, "throw");
  return prompter.ask(isValuesOrSum(view) ? PROMPTS.valuesOrSum : PROMPTS.tiles);
}

export function drawTiles({ tiles }: BoxScene): string[] {
  const row = (textOf: (tile: SceneTile) => string): string =>
    tiles.map((tile) => textOf(tile).padStart(2)).join(" ");
  return [row(({ tile }) => `${tile}`), row(({ isStanding }) => (isStanding ? "." : "X"))];
}

export function drawBox(box: BoxScene): string[] {
  return [...drawTiles(box), ...(box.roll === null ? [] : [`Dice roll: ${describeRoll(box.roll)}`])];
}

export function parseBoxMove(view: DiceView, answer: string): Result<BoxMove> {
  if (view.roll === null) {
    const dice = ["1", "one", "2", "two"].indexOf(tidy(answer));
    if (dice >= 0) return ok({ kind: "throw", dice: dice < 2 ? 1 : 2 });
    if (view.choosingDice) return refuse("bad-move", "Throw 1 die or 2.");
    return wordFor(answer, ["throw", "roll"])
      ? ok({ kind: "throw", dice: 2 })
      : refuse("bad-move", "Type T to throw the dice.");
  }
  if (!isValuesOrSum(view))
    return mapResult(
      parseTiles(answer.replace(/^(remove|take down) /i, ""), view.board.tileCount),
      (tiles) => ({ kind: "remove", tiles }),
    );
  const name = wordFor(answer, ["values", "sum"]);
  return name
    ? ok({ kind: "remove", tiles: valuesAndSum(view.roll)[name] })
    : refuse("bad-move", "Type V, S or Q.");
}
