// Fireball's typed commands, for plain mode and for the full-screen game's ":" line.
import type { FireballAction, Mark, Result } from "@tinderbox/engine/play";
import {
  mapResult,
  ok,
  parseCannon,
  parseCannons,
  parseCell,
  parseCells,
  quote,
  refuse,
  tidy,
} from "@tinderbox/engine/play";
import { didYouMean } from "./nearest.ts";

/** The commands that are about the app, not the game. */
export type PageCommand = "review" | "share" | "board" | "help" | "quit";

export type TypedCommand = readonly FireballAction[] | PageCommand;

const WITH_ITEMS = {
  "fire CANNON": "fire a cannon, as in fire left-4, fire top-C or fire l4",
  "mark CELL...": "mark cells as posts, such as mark C3 F7",
  "empty CELL...": "mark cells as empty",
  "clear CELL...": "take the marks off cells",
};

/** A command typed out in full is a deliberate act, so none of these asks "are you sure". */
const WORDS: Readonly<Record<string, readonly [help: string, command: TypedCommand]>> = {
  check: ["give the marked posts as your answer, which ends the game", [{ kind: "check", isSure: true }]],
  undo: ["take back the last mark", [{ kind: "undo" }]],
  redo: ["put it back", [{ kind: "redo" }]],
  hint: ["ask the coach; the game then sets no record", [{ kind: "hint" }]],
  apply: ["do what the hint says", [{ kind: "apply" }]],
  odds: ["each cell's odds of a post; the game then sets no record", [{ kind: "odds" }]],
  review: ["after the game, judge each shot", "review"],
  share: ["share this puzzle or game", "share"],
  board: ["show the board, the shots and the marks", "board"],
  "give up": ["end the game and see the posts", [{ kind: "give-up", isSure: true }]],
  new: ["start another puzzle; this one is kept", [{ kind: "next", isSure: true }]],
  help: ["list these commands", "help"],
  quit: ["leave; the game is kept", "quit"],
};

export const COMMAND_HELP: readonly (readonly [string, string])[] = [
  ...Object.entries(WITH_ITEMS),
  ...Object.entries(WORDS).map(([word, [help]]) => [word, help] as const),
];

const MARK_VERBS = new Map<string, Mark | null>([
  ["mark", "post"],
  ["empty", "empty"],
  ["clear", null],
]);

export function parseCommand(line: string, size: number): Result<TypedCommand> {
  const [, typedVerb = "", items = ""] = /^([^\s,]*)[\s,]*(.*)$/s.exec(line.trim()) ?? [];
  const verb = tidy(typedVerb);
  const mark = MARK_VERBS.get(verb);
  if (verb === "fire" || mark !== undefined) {
    if (!/\w/.test(items))
      return refuse("no-items", `Say which, as in ${verb} ${verb === "fire" ? "left-4" : "C3"}.`);
    return mark === undefined
      ? mapResult(parseCannons(items, size), (cannons) => cannons.map((cannon) => ({ kind: "fire", cannon })))
      : mapResult(parseCells(items, size), (cells) => [{ kind: "mark", cells, mark }]);
  }

  const letters = tidy(line === "?" ? "help" : line).replace(/[ _-]/g, "");
  const [, found] = Object.entries(WORDS).find(([word]) => word.replace(" ", "") === letters) ?? [];
  return found
    ? ok(found[1])
    : refuse("bad-command", `There is no command ${quote(line)}.${adviceFor(line, verb, size)}`);
}

function adviceFor(line: string, verb: string, size: number): string {
  const [cannon, cell] = [parseCannon(line, size), parseCell(line, size)];
  if (cell.ok) return ` Did you mean mark ${cell.value}?`;
  if (cannon.ok) return ` Did you mean fire ${cannon.value}?`;
  return (
    didYouMean(verb, ["fire", ...MARK_VERBS.keys(), ...Object.keys(WORDS)]) || " Type help for the list."
  );
}
