import type { GameTypes } from "../core/game.ts";
import type { Log, LogEntry } from "../core/log.ts";
import { LOG_WORDS, replayLog } from "../core/log.ts";
import { quote } from "../core/phrases.ts";
import { tidy } from "../core/reading.ts";
import type { Refusal, Result } from "../core/result.ts";
import { andThen, mapAllOk, mapResult, ok, refuse } from "../core/result.ts";
import { savesWords } from "../words/saves.ts";
import type { GameDefinition, Played, Summary } from "./definition.ts";
import type { GameRecord } from "./record.ts";
import { parseRecord } from "./record.ts";
import { judge, type Standing } from "./standing.ts";

/** A record that has been played through the rules. */
export interface SavedGame<Types extends GameTypes = GameTypes> extends Played<Types> {
  readonly definition: GameDefinition<Types>;
  /** With its words in their standard spelling. */
  readonly record: GameRecord;
  readonly puzzle: Types["puzzle"];
  readonly log: Log<Types>;
  readonly isAssisted: boolean;
  /** Equal for two puzzles if playing one gives the other away. */
  readonly identity: string;
  readonly standing: Standing;
}

export function writeEntry<Types extends GameTypes>(
  { notation }: GameDefinition<Types>,
  entry: LogEntry<Types>,
): string {
  return typeof entry === "string" ? entry : notation.writeMove(entry);
}

/** A later version adds a kind of puzzle or a move by adding a word, so an unknown word need not be damage. */
function unreadable(
  { words }: { readonly words: readonly string[] },
  text: string,
  refusal: Refusal,
): Refusal {
  const isKnown = (word: string): boolean =>
    /^([a-z]?\d+|person-.*)$/.test(word) || words.some((known) => known.toLowerCase() === word);
  return tidy(text).split(" ").every(isKnown)
    ? refusal
    : refuse("newer-version", `${refusal.message} ${savesWords.mayBeNewer()}`);
}

export function replayRecord<Types extends GameTypes>(
  definition: GameDefinition<Types>,
  record: GameRecord,
): Result<SavedGame<Types>> {
  const { rules, notation } = definition;
  const puzzle = notation.readPuzzle(record.puzzle);
  if (!puzzle.ok) return unreadable(notation, record.puzzle, puzzle);
  const log = mapAllOk(record.log, (text): Result<LogEntry<Types>> => {
    const word = LOG_WORDS.find((candidate) => candidate === text.trim().toLowerCase());
    if (word !== undefined) return ok(word);
    const move = notation.readMove(text, puzzle.value);
    return move.ok ? move : unreadable(notation, text, move);
  });
  if (!log.ok) return log;
  return mapResult(replayLog(rules, puzzle.value, log.value), ({ state, isAssisted, hints }) => ({
    definition,
    record: {
      ...record,
      puzzle: notation.writePuzzle(puzzle.value),
      log: log.value.map((entry) => writeEntry(definition, entry)),
    },
    puzzle: puzzle.value,
    log: log.value,
    view: rules.view(state),
    hints,
    par: record.par,
    isAssisted,
    identity: notation.identify(puzzle.value),
    standing: judge(record.standing, isAssisted),
  }));
}

export function readSavedGame(definitions: readonly GameDefinition[], json: unknown): Result<SavedGame> {
  return andThen(parseRecord(json), (record) => {
    const definition = definitions.find(({ name }) => name === record.game);
    return definition === undefined
      ? refuse(
          "newer-version",
          `${savesWords.unknownGame({ name: quote(record.game) })} ${savesWords.mayBeNewer()}`,
        )
      : replayRecord(definition, record);
  });
}

/** Checks what a game's puzzle claims about itself. */
export type Verify = (saved: SavedGame) => Refusal | null;

/** The same for a game from a code or a file, whose puzzle is not taken on trust. */
export function readForeignGame(
  definitions: readonly GameDefinition[],
  json: unknown,
  verify: Verify,
): Result<SavedGame> {
  return andThen(readSavedGame(definitions, json), (saved) => verify(saved) ?? ok(saved));
}

/** Whether the player had the answer from the start, and did not get it by playing a dealt puzzle. */
export function isToldAnswer({ standing }: Pick<GameRecord, "standing">): boolean {
  return standing === "typed" || standing === "tutorial";
}

/** A game with no move, no time on its clock and no answer on show has given nothing away. */
export function isOnlyDealt(record: Pick<GameRecord, "standing" | "seconds">, logLength: number): boolean {
  return logLength === 0 && !record.seconds && !isToldAnswer(record);
}

export function showsAnswer(record: Pick<GameRecord, "standing">, isOver: boolean): boolean {
  return isOver || isToldAnswer(record);
}

/** Equal for two puzzles with the same answer, even if they ask for it in different ways. */
export function answerOf({ definition, puzzle, identity }: SavedGame): string {
  return definition.notation.identifyAnswer?.(puzzle) ?? identity;
}

export function summaryOf(saved: SavedGame): Summary {
  return saved.definition.summarise(saved);
}
