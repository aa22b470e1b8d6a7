// Fireball's typed commands, for plain mode and for the full-screen game's ":" line.
import { quote } from "../../../core/phrases.ts";
import { tidy } from "../../../core/reading.ts";
import { mapResult, ok, type Result, refuse } from "../../../core/result.ts";
import { parseCannon, parseCannons, parseCell, parseCells, parseLayout } from "../../../fireball/parse.ts";
import type { Mark } from "../../../fireball/state.ts";
import type { FireballAction } from "./controller.ts";

/** A sentence that offers the word which was probably meant, or else nothing. */
export type DidYouMean = (typed: string, words: readonly string[]) => string;

/** The commands that are about the app, not the game. */
export type PageCommand = "review" | "solution" | "proof" | "paths" | "share" | "board" | "help" | "quit";

export type TypedCommand = readonly FireballAction[] | PageCommand;

const WITH_ITEMS = {
  "fire CANNON": "fire a cannon, as in fire left-4, fire top-C or fire l4",
  "mark CELL...": "mark cells as posts, such as mark C3 F7",
  "maybe CELL...": "mark cells that may hold a post",
  "empty CELL...": "mark cells as empty",
  "clear CELL...": "take the marks off cells",
  "lane CANNON": "mark the cannon's whole row or column empty",
  "try CANNON": "see where it would go through your marks, without firing it",
  "hide CELL...": "after a friend's puzzle, hide posts for them, and send your result along",
};

/** A command typed out in full is a deliberate act, so none of these asks "are you sure". */
const WORDS: Readonly<Record<string, readonly [help: string, command: TypedCommand]>> = {
  check: ["give the marked posts as your answer, which ends the game", [{ kind: "check", isSure: true }]],
  "clear all": ["take all marks off; one undo brings them back", [{ kind: "clear-all" }]],
  "mark maybes": ["turn the maybes into posts", [{ kind: "mark-maybes" }]],
  undo: ["take back the last mark", [{ kind: "undo" }]],
  redo: ["put it back", [{ kind: "redo" }]],
  paths: ["check your shots against your posts and maybes", "paths"],
  hint: [
    "where to look; again for the idea, and again for the marks. The game then sets no record",
    [{ kind: "hint", byStage: true, isSure: true }],
  ],
  prove: ["prove the hint's idea step by step, at no further cost", [{ kind: "prove" }]],
  details: ["the counts behind a hint", [{ kind: "details" }]],
  apply: ["do what the hint says", [{ kind: "apply" }]],
  odds: ["each cell's odds of a post; the game then sets no record", [{ kind: "odds", isSure: true }]],
  review: ["after the game, judge each shot", "review"],
  solution: ["after the game, see what the shots show, idea by idea", "solution"],
  proof: ["after the game, see what steps can prove", "proof"],
  share: ["share this puzzle or game", "share"],
  board: ["show the board, the shots and the marks", "board"],
  "give up": ["end the game and see the posts", [{ kind: "give-up", isSure: true }]],
  new: ["start another puzzle without ending this one", [{ kind: "next", isSure: true }]],
  next: ["the same; in the course, go on to the next board", [{ kind: "next", isSure: true }]],
  harder: ["after the game, go on to the level or grade that it offers", [{ kind: "harder" }]],
  help: ["list these commands", "help"],
  quit: ["leave without ending the game", "quit"],
};

export const COMMAND_HELP: readonly (readonly [string, string])[] = [
  ...Object.entries(WITH_ITEMS),
  ...Object.entries(WORDS).map(([word, [help]]) => [word, help] as const),
  ["pause", "hide the board, and stop a riddle's time"],
];

const MARK_VERBS = new Map<string, Mark | null>([
  ["mark", "post"],
  ["maybe", "maybe"],
  ["empty", "empty"],
  ["clear", null],
]);

const CANNON_VERBS = ["fire", "try", "lane"] as const;

export function parseCommand(line: string, size: number, didYouMean: DidYouMean): Result<TypedCommand> {
  const letters = tidy(line === "?" ? "help" : line)
    .replace(/[ ,_-]/g, "")
    .replace(/^proveit$/, "prove");
  const [, found] = Object.entries(WORDS).find(([word]) => word.replace(" ", "") === letters) ?? [];
  if (found) return ok(found[1]);

  const [, typedVerb = "", items = ""] = /^([^\s,]*)[\s,]*(.*)$/s.exec(line.trim()) ?? [];
  const verb = tidy(typedVerb);
  if (verb === "hide")
    return mapResult(/^(one back)?$/.test(tidy(items)) ? ok([]) : parseLayout(items, size), (cells) => [
      { kind: "hide-back", cells },
    ]);
  const mark = MARK_VERBS.get(verb);
  const kind = CANNON_VERBS.find((name) => name === verb);
  if ((kind !== undefined || mark !== undefined) && !/\w/.test(items))
    return refuse("no-items", `Say which, as in ${verb} ${kind ? "left-4" : "C3"}.`);
  if (kind !== undefined)
    return mapResult(parseCannons(items, size), (cannons) => cannons.map((cannon) => ({ kind, cannon })));
  if (mark !== undefined)
    return mapResult(parseCells(items, size), (cells) => [{ kind: "mark", cells, mark }]);

  return refuse(
    "bad-command",
    `There is no command ${quote(line)}.${adviceFor(line, verb, size, didYouMean)}`,
  );
}

function adviceFor(line: string, verb: string, size: number, didYouMean: DidYouMean): string {
  const [cannon, cell] = [parseCannon(line, size), parseCell(line, size)];
  // The nearest spelling, mark, would do the opposite.
  if (verb === "unmark") return " Did you mean clear?";
  if (cell.ok) return ` Did you mean mark ${cell.value}?`;
  if (cannon.ok) return ` Did you mean fire ${cannon.value}?`;
  return (
    didYouMean(verb, [...CANNON_VERBS, ...MARK_VERBS.keys(), "hide", ...Object.keys(WORDS)]) ||
    " Type help for the list."
  );
}
