import type { GameTypes } from "../core/game.ts";
import type { Log, LogEntry } from "../core/log.ts";
import { LOG_WORDS, replayLog } from "../core/log.ts";
import { quote } from "../core/phrases.ts";
import type { Result } from "../core/result.ts";
import { andThen, mapAllOk, mapResult, ok, refuse } from "../core/result.ts";
import type { GameDefinition, Played, Summary } from "./definition.ts";
import type { GameRecord } from "./record.ts";
import { parseRecord } from "./record.ts";
import type { Standing } from "./standing.ts";
import { judge, NO_EXPOSURE } from "./standing.ts";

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

export function replayRecord<Types extends GameTypes>(
  definition: GameDefinition<Types>,
  record: GameRecord,
): Result<SavedGame<Types>> {
  const { rules, notation } = definition;
  const puzzle = notation.readPuzzle(record.puzzle);
  if (!puzzle.ok) return puzzle;
  const log = mapAllOk(record.log, (text): Result<LogEntry<Types>> => {
    const word = LOG_WORDS.find((candidate) => candidate === text.trim().toLowerCase());
    return word === undefined ? notation.readMove(text, puzzle.value) : ok(word);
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
    standing: judge(record.standing, isAssisted, NO_EXPOSURE),
  }));
}

export function readSavedGame(definitions: readonly GameDefinition[], json: unknown): Result<SavedGame> {
  return andThen(parseRecord(json), (record) => {
    const definition = definitions.find(({ name }) => name === record.game);
    return definition === undefined
      ? refuse("unknown-game", `This version has no game called ${quote(record.game)}.`)
      : replayRecord(definition, record);
  });
}

/** The same for a game from a code or a file, whose puzzle is not taken on trust. */
export function readForeignGame(definitions: readonly GameDefinition[], json: unknown): Result<SavedGame> {
  return andThen(
    readSavedGame(definitions, json),
    (saved) => saved.definition.verify(saved.puzzle) ?? ok(saved),
  );
}

/** Whether a game has shown the player anything hidden, from this entry of its log on. */
export function hasClues({ definition, log }: SavedGame, from = 0): boolean {
  return log
    .slice(from)
    .some((entry) =>
      typeof entry === "string" ? entry === "hint" || entry === "assist" : definition.reveals(entry),
    );
}

export function showsAnswer({ standing }: GameRecord, isOver: boolean): boolean {
  return isOver || standing === "typed" || standing === "tutorial";
}

export function summaryOf(saved: SavedGame): Summary {
  return saved.definition.summarise(saved);
}
