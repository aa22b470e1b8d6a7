// A duel's typed commands: Fireball's, without the coach, and a few of its own.

import { tidy } from "../../../core/reading.ts";
import { andThen, mapResult, ok, type Result, refuse } from "../../../core/result.ts";
import { isPerson } from "../../../core/seats.ts";
import { SEAT_NUMBERS, type SeatNumber } from "../../../fireball/duel/state.ts";
import type { DuelView } from "../../../fireball/duel/view.ts";
import { columnLetter } from "../../../fireball/geometry.ts";
import { LEVELS } from "../../../fireball/levels.ts";
import { parseCells } from "../../../fireball/parse.ts";
import { boardCommandsWords } from "../../../words/board-commands.ts";
import { duelTypedWords } from "../../../words/duel-typed.ts";
import { commandHelp, type DidYouMean, type PageCommand, parseCommand } from "../fireball/typed-commands.ts";
import type { DuelAction } from "./actions.ts";

/** `other` shows the small board. A review's `seat` is the one that was named, or else a person's. */
export type DuelCommand =
  | readonly DuelAction[]
  | Exclude<PageCommand, "review" | "solution" | "proof" | "rule">
  | "other"
  | { readonly review: SeatNumber; readonly part?: "solution" | "proof" };

// Not prose: a typed command.
const FIRE_EXAMPLE = "fire left-4";

const SHARED = /^(mark|route|maybe|empty|clear|lane|try|undo|redo|paths|pause|board|help|quit)\b/;

export function duelCommandHelp(): (readonly [usage: string, help: string])[] {
  return [
    [["hide", boardCommandsWords.cellsPlaceholder()].join(" "), duelTypedWords.hideCellsHelp()],
    ["hide", duelTypedWords.hideHelp()],
    ["fair", duelTypedWords.fairHelp()],
    [
      ["fire", boardCommandsWords.cannonPlaceholder()].join(" "),
      duelTypedWords.fireHelp({ example: FIRE_EXAMPLE }),
    ],
    ["check", duelTypedWords.checkHelp()],
    ["other", duelTypedWords.otherHelp()],
    // Not prose: a typed command.
    ["give up", duelTypedWords.giveUpHelp()],
    // Not prose: a typed command.
    [`review ${duelTypedWords.namePlaceholder()}`, duelTypedWords.reviewHelp()],
    ["rematch", duelTypedWords.rematchHelp()],
    ["share", duelTypedWords.shareHelp()],
    ...commandHelp().filter(([command]) => SHARED.test(command)),
  ];
}

const ONE_SHOT = refuse("one-shot", duelTypedWords.oneShot);
const NOT_A_HIDING_COMMAND = refuse("bad-command", () =>
  duelTypedWords.notAHidingCommand({ hide: "hide", help: "help" }),
);

function parseHide(items: string, size: number, isPrivate: boolean): Result<DuelCommand> {
  const cells = parseCells(items, size);
  if (cells.ok)
    return ok([cells.value.length === 0 ? { kind: "deal" } : { kind: "hide", cells: cells.value }]);
  return isPrivate
    ? refuse(cells.reason, duelTypedWords.notACell({ first: "A1", last: `${columnLetter(size - 1)}${size}` }))
    : cells;
}

function parseReview({ seats }: DuelView, name: string): Result<{ review: SeatNumber }> {
  if (name === "") return ok({ review: SEAT_NUMBERS.find((seat) => isPerson(seats[seat])) ?? 0 });
  const review = SEAT_NUMBERS.find((seat) => tidy(seats[seat].name) === name);
  return review === undefined
    ? refuse(
        "bad-name",
        duelTypedWords.reviewWhom({ command: "review", first: seats[0].name, second: seats[1].name }),
      )
    : ok({ review });
}

/** While two people hide, no refusal repeats what was typed. */
export function parseDuelCommand(view: DuelView, line: string, didYouMean: DidYouMean): Result<DuelCommand> {
  const { size } = LEVELS[view.level];
  const [, verb, items = ""] = /^([^\s,]*)[\s,]*(.*)$/.exec(tidy(line)) ?? [];
  if (verb === "hide") return parseHide(items, size, view.people === 2);
  if (verb === "fair" && items === "") return ok([{ kind: "hide-fair" }]);
  if (verb === "review") return parseReview(view, items);
  if (verb === "other" && items === "") return ok(verb);
  if (verb === "rematch" && items === "") return ok([{ kind: "next", isSure: true }]);
  const command = parseCommand(line, size, (typed, words) =>
    didYouMean(typed, [...words, "hide", "fair", "other", "rematch"]),
  );
  if (!command.ok && view.hider !== null) return NOT_A_HIDING_COMMAND;
  return andThen(command, (read): Result<DuelCommand> => {
    if (read === "rule") return ok("help");
    if (read === "review") return parseReview(view, "");
    if (read === "solution" || read === "proof")
      return mapResult(parseReview(view, ""), (side) => ({ ...side, part: read }));
    return typeof read !== "string" && read.filter(({ kind }) => kind === "fire").length > 1
      ? ONE_SHOT
      : ok(read);
  });
}
