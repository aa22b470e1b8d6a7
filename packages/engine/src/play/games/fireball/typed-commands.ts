// Fireball's typed commands, for plain mode and for the full-screen game's ":" line.

import { quote } from "../../../core/phrases.ts";
import { tidy } from "../../../core/reading.ts";
import { mapResult, ok, type Result, refuse } from "../../../core/result.ts";
import type { Words } from "../../../core/words.ts";
import {
  parseCannon,
  parseCannons,
  parseCell,
  parseCells,
  parseLayout,
  parseRoute,
} from "../../../fireball/parse.ts";
import { plainBoardText } from "../../../fireball/shown-names.ts";
import type { Mark } from "../../../fireball/state.ts";
import { boardCommandsWords } from "../../../words/board-commands.ts";
import type { FireballAction } from "./controller.ts";

/** A sentence that offers the word which was probably meant, or else nothing. */
export type DidYouMean = (typed: string, words: readonly string[]) => string;

/** The commands that are about the app, not the game. */
export type PageCommand =
  "review" | "solution" | "proof" | "paths" | "share" | "board" | "rule" | "help" | "quit";

export type TypedCommand = readonly FireballAction[] | PageCommand;

/** A command typed out in full is a deliberate act, so none of these asks "are you sure". */
const WORDS: Readonly<Record<string, readonly [help: Words, command: TypedCommand]>> = {
  check: [boardCommandsWords.checkHelp, [{ kind: "check", isSure: true }]],
  // Not prose: a typed command.
  "clear all": [boardCommandsWords.clearAllHelp, [{ kind: "clear-all" }]],
  // Not prose: a typed command.
  "mark maybes": [boardCommandsWords.markMaybesHelp, [{ kind: "mark-maybes" }]],
  undo: [boardCommandsWords.undoHelp, [{ kind: "undo" }]],
  redo: [boardCommandsWords.redoHelp, [{ kind: "redo" }]],
  paths: [boardCommandsWords.pathsHelp, "paths"],
  hint: [boardCommandsWords.hintHelp, [{ kind: "hint", byStage: true, isSure: true }]],
  prove: [boardCommandsWords.proveHelp, [{ kind: "prove" }]],
  details: [boardCommandsWords.detailsHelp, [{ kind: "details" }]],
  apply: [boardCommandsWords.applyHelp, [{ kind: "apply", isWhole: true }]],
  odds: [boardCommandsWords.oddsHelp, [{ kind: "odds", isSure: true }]],
  review: [boardCommandsWords.reviewHelp, "review"],
  solution: [boardCommandsWords.solutionHelp, "solution"],
  proof: [boardCommandsWords.proofHelp, "proof"],
  share: [boardCommandsWords.shareHelp, "share"],
  board: [boardCommandsWords.boardHelp, "board"],
  rule: [boardCommandsWords.ruleHelp, "rule"],
  // Not prose: a typed command.
  "give up": [boardCommandsWords.giveUpHelp, [{ kind: "give-up", isSure: true }]],
  new: [boardCommandsWords.newHelp, [{ kind: "next", isSure: true }]],
  next: [boardCommandsWords.nextHelp, [{ kind: "next", isSure: true }]],
  harder: [boardCommandsWords.harderHelp, [{ kind: "harder" }]],
  help: [boardCommandsWords.helpHelp, "help"],
  quit: [boardCommandsWords.quitHelp, "quit"],
};

// Not prose: typed commands.
const FIRE_EXAMPLES = ["fire left-4", "fire top-C", "fire l4"];

// Not prose: a typed command.
const ROUTE_EXAMPLE = "route left-5 C5 C7 left-7";

/** Each command as it is typed, and what it does. */
export function commandHelp(): (readonly [usage: string, help: string])[] {
  const [cannon, cells] = [boardCommandsWords.cannonPlaceholder(), boardCommandsWords.cellsPlaceholder()];
  const withItems = [
    ["fire", cannon, boardCommandsWords.fireHelp({ exampleChoices: FIRE_EXAMPLES })],
    // Not prose: typed commands.
    ["mark", cells, boardCommandsWords.markHelp({ example: "mark C3 F7" })],
    [
      "route",
      `${cannon} ${cells} ${boardCommandsWords.endPlaceholder()}`,
      boardCommandsWords.routeHelp({ example: ROUTE_EXAMPLE }),
    ],
    ["maybe", cells, boardCommandsWords.maybeHelp()],
    ["empty", cells, boardCommandsWords.emptyHelp()],
    ["clear", cells, boardCommandsWords.clearHelp()],
    ["lane", cannon, boardCommandsWords.laneHelp()],
    ["try", cannon, boardCommandsWords.tryHelp()],
    ["hide", cells, boardCommandsWords.hideHelp()],
  ] as const;
  return [
    ...withItems.map(([verb, items, help]) => [`${verb} ${items}`, help] as const),
    ...Object.entries(WORDS).map(([word, [help]]) => [word, help()] as const),
    ["pause", boardCommandsWords.pauseHelp()],
  ];
}

const MARK_VERBS = new Map<string, Mark | null>([
  ["mark", "post"],
  ["maybe", "maybe"],
  ["empty", "empty"],
  ["clear", null],
]);

const CANNON_VERBS = ["fire", "try", "lane"] as const;

export function parseCommand(line: string, size: number, didYouMean: DidYouMean): Result<TypedCommand> {
  const letters = tidy(line)
    .replace(/^\?$/, "help")
    .replace(/[ ,_-]/g, "")
    .replace(/^proveit$/, "prove")
    .replace(/^rules$/, "rule");
  const [, found] = Object.entries(WORDS).find(([word]) => word.replace(" ", "") === letters) ?? [];
  if (found) return ok(found[1]);

  const [, typedVerb = "", items = ""] = /^([^\s,]*)[\s,]*(.*)$/s.exec(plainBoardText(line)) ?? [];
  const verb = tidy(typedVerb);
  if (verb === "hide")
    return mapResult(/^(one back)?$/.test(tidy(items)) ? ok([]) : parseLayout(items, size), (cells) => [
      { kind: "hide-back", cells },
    ]);
  if (verb === "route")
    return /\w/.test(items)
      ? mapResult(parseRoute(items, size), (route) => [{ kind: "route", ...route }])
      : refuse("no-items", boardCommandsWords.sayWhich({ example: ROUTE_EXAMPLE }));
  const mark = MARK_VERBS.get(verb);
  const kind = CANNON_VERBS.find((name) => name === verb);
  if ((kind !== undefined || mark !== undefined) && !/\w/.test(items))
    return refuse("no-items", boardCommandsWords.sayWhich({ example: `${verb} ${kind ? "left-4" : "C3"}` }));
  if (kind !== undefined)
    return mapResult(parseCannons(items, size), (cannons) => cannons.map((cannon) => ({ kind, cannon })));
  if (mark !== undefined)
    return mapResult(parseCells(items, size), (cells) => [{ kind: "mark", cells, mark }]);

  return refuse(
    "bad-command",
    `${boardCommandsWords.unknown({ typed: quote(line) })} ${adviceFor(plainBoardText(line), verb, size, didYouMean)}`,
  );
}

function adviceFor(line: string, verb: string, size: number, didYouMean: DidYouMean): string {
  const [cannon, cell] = [parseCannon(line, size), parseCell(line, size)];
  // The nearest spelling, mark, would do the opposite.
  if (verb === "unmark") return boardCommandsWords.didYouMean({ command: "clear" });
  if (verb === "draw") return boardCommandsWords.didYouMean({ command: "route" });
  if (cell.ok) return boardCommandsWords.didYouMean({ command: ["mark", cell.value].join(" ") });
  if (cannon.ok) return boardCommandsWords.didYouMean({ command: ["fire", cannon.value].join(" ") });
  return (
    didYouMean(verb, [
      ...CANNON_VERBS,
      ...MARK_VERBS.keys(),
      "route",
      "hide",
      ...Object.keys(WORDS),
    ]).trim() || boardCommandsWords.typeHelp({ command: "help" })
  );
}
