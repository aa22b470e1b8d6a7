import { movesWords } from "../words/moves.ts";
import type { Game, GameTypes } from "./game.ts";
import { GAME_OVER } from "./game.ts";
import type { Result } from "./result.ts";
import { mapResult, ok, refuse, unwrap } from "./result.ts";

/** The entries of a log that are not moves. `hint` is one hint, and `assist` is any other help. */
export const LOG_WORDS = ["undo", "redo", "hint", "assist"] as const;

export type LogWord = (typeof LOG_WORDS)[number];

/** One thing that a player did. A log only ever grows, so of two copies of a game the longer is the newer. */
export type LogEntry<Types extends GameTypes> = Types["move"] | LogWord;

export type Log<Types extends GameTypes> = readonly LogEntry<Types>[];

export const LONGEST_LOG = 100_000;

/** A list that shares its tail with the lists before it, so that adding an item copies nothing. */
type Stack<Item> = { readonly top: Item; readonly rest: Stack<Item> } | null;

/** What a log comes to. Adding an entry costs the same however long the log is. */
export interface Progress<Types extends GameTypes> {
  readonly state: Types["state"];
  readonly undoable: Stack<{ readonly move: Types["move"]; readonly before: Types["state"] }>;
  readonly redoable: Stack<Types["move"]>;
  readonly hints: number;
  /** True for good after a hint, the odds, or an undo that gains the player something. */
  readonly isAssisted: boolean;
}

function afterMove<Types extends GameTypes>(
  game: Game<Types>,
  progress: Progress<Types>,
  move: Types["move"],
  redoable: Stack<Types["move"]>,
): Result<Progress<Types>> {
  return mapResult(game.play(progress.state, move), (state) => {
    const undo = game.undoOf(move);
    if (undo === "skipped") return { ...progress, state };
    if (undo === "barred") return { ...progress, state, undoable: null, redoable: null };
    return {
      ...progress,
      state,
      undoable: { top: { move, before: progress.state }, rest: progress.undoable },
      redoable,
    };
  });
}

export function advance<Types extends GameTypes>(
  game: Game<Types>,
  progress: Progress<Types>,
  entry: LogEntry<Types>,
): Result<Progress<Types>> {
  const { state, undoable, redoable } = progress;
  if (game.isOver(state)) return GAME_OVER;
  switch (entry) {
    case "hint":
      return ok({ ...progress, hints: progress.hints + 1, isAssisted: true });
    case "assist":
      return ok({ ...progress, isAssisted: true });
    case "undo":
      if (undoable === null) return refuse("no-such-move", movesWords.nothingToUndo);
      return ok({
        ...progress,
        state: game.takeBack(state, undoable.top.before),
        undoable: undoable.rest,
        redoable: { top: undoable.top.move, rest: redoable },
        isAssisted: progress.isAssisted || game.undoOf(undoable.top.move) === "assisted",
      });
    case "redo":
      if (redoable === null) return refuse("no-such-move", movesWords.nothingToRedo);
      return afterMove(game, progress, redoable.top, redoable.rest);
    default:
      return afterMove(game, progress, entry, null);
  }
}

/** Plays a log through the rules, or says why it cannot be played. */
export function replayLog<Types extends GameTypes>(
  game: Game<Types>,
  puzzle: Types["puzzle"],
  log: Log<Types>,
): Result<Progress<Types>> {
  let progress: Progress<Types> = {
    state: game.start(puzzle),
    undoable: null,
    redoable: null,
    hints: 0,
    isAssisted: false,
  };
  for (const entry of log) {
    const next: Result<Progress<Types>> = advance(game, progress, entry);
    if (!next.ok) return next;
    progress = next.value;
  }
  return ok(progress);
}

/** The state at the start, and after each entry of a legal log. */
export function statesOf<Types extends GameTypes>(
  game: Game<Types>,
  puzzle: Types["puzzle"],
  log: Log<Types>,
): Types["state"][] {
  let progress = unwrap(replayLog(game, puzzle, []));
  const states = [progress.state];
  for (const entry of log) {
    progress = unwrap(advance(game, progress, entry));
    states.push(progress.state);
  }
  return states;
}

/** The moves of a legal log, without the help, and without those that were taken back. */
export function movesThatStand<Types extends GameTypes>(game: Game<Types>, log: Log<Types>): Types["move"][] {
  const moves: Types["move"][] = [];
  const undone: Types["move"][] = [];
  for (const entry of log) {
    if (entry === "undo")
      undone.push(
        ...moves.splice(
          moves.findLastIndex((move) => game.undoOf(move) !== "skipped"),
          1,
        ),
      );
    else if (entry === "redo") moves.push(...undone.splice(-1));
    else if (entry !== "hint" && entry !== "assist") moves.push(entry);
  }
  return moves;
}
