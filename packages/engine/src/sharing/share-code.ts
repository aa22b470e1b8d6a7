// What the body of a share code holds: a head that names the game, then its words at one byte each.
// docs/formats.md has the layout.

import type { Result } from "../core/result.ts";
import { ok } from "../core/result.ts";
import { dayNumber, dayOfNumber } from "../saves/days.ts";
import type { GameDefinition } from "../saves/definition.ts";
import type { GameRecord } from "../saves/record.ts";
import type { CodeBytes } from "./code-bytes.ts";
import { NEWER_CODE, sealCode } from "./code-bytes.ts";
import {
  bytesOfNumber,
  bytesOfSections,
  type SentResults,
  takeNumber,
  takeOldResult,
  takeSections,
} from "./code-sections.ts";

const CODE_VERSION = 3;

/** What a code holds. With an empty log it is a puzzle. */
export interface SharedGame extends Pick<GameRecord, "game" | "puzzle" | "log" | "daily">, SentResults {
  readonly isPractice: boolean;
}

/** The head's low bits are the game's place in the list of games, and the rest are flags. */
const GAME_BITS = 0b1111;
const FLAGS = { practice: 16, assisted: 32, daily: 64, sections: 128 };
const FLAGS_V1 = { secondGame: 1, practice: 2, assisted: 4 };

/** Followed by a length and that many bytes of ASCII: a word that is not in the game's list. */
const SPELT = 254;
/** Followed by two bytes of a number that has no word. */
const NUMBER = 255;

function bytesOfWord(word: string, words: readonly string[]): number[] {
  if (words.includes(word)) return [words.indexOf(word)];
  if (/^[1-9]\d{0,3}$/.test(word)) return [NUMBER, ...bytesOfNumber(Number(word), 2)];
  return [SPELT, ...bytesOfNumber(word.length, 2), ...[...word].map((letter) => letter.charCodeAt(0))];
}

function takeWord(bytes: number[], words: readonly string[]): string | undefined {
  const byte = takeNumber(bytes, 1);
  if (byte === NUMBER) return String(takeNumber(bytes, 2));
  return byte === SPELT ? String.fromCharCode(...bytes.splice(0, takeNumber(bytes, 2))) : words[byte];
}

/** The bytes that make a code as long as it would be with the longest puzzle that its player could expect. */
function paddingOf(notation: GameDefinition["notation"] | undefined, puzzle: string): number | null {
  if (notation?.spareWords === undefined) return null;
  const read = notation.readPuzzle(puzzle);
  return read.ok ? notation.spareWords(read.value) : null;
}

/** `log` holds moves, and "assist" if the game was assisted. */
export function writeCode(definitions: readonly GameDefinition[], shared: SharedGame): Result<string> {
  const { game, puzzle, log, isPractice, daily } = shared;
  const place = definitions.findIndex(({ name }) => name === game);
  const notation = definitions[place]?.notation;
  const words = notation?.words ?? [];
  const sections = bytesOfSections(shared, paddingOf(notation, puzzle));
  const head =
    place |
    (isPractice ? FLAGS.practice : 0) |
    (log.includes("assist") ? FLAGS.assisted : 0) |
    (daily === null ? 0 : FLAGS.daily) |
    (sections.length === 0 ? 0 : FLAGS.sections);
  const text = [puzzle, ...log.filter((entry) => entry !== "assist")].join(" ");
  const body = [
    head,
    ...(daily === null ? [] : bytesOfNumber(dayNumber(daily), 3)),
    ...sections,
    ...text.split(" ").flatMap((word) => bytesOfWord(word, words)),
  ];
  return sealCode({ version: CODE_VERSION, body });
}

/** Version 1 had two games, and no date or result. */
function upgradeHead(head: number): number {
  return (
    (head & FLAGS_V1.secondGame) |
    (head & FLAGS_V1.practice ? FLAGS.practice : 0) |
    (head & FLAGS_V1.assisted ? FLAGS.assisted : 0)
  );
}

/** The words of a code. They still have to be played through the rules. */
export function readCode(
  definitions: readonly GameDefinition[],
  { version, body }: CodeBytes,
): Result<SharedGame> {
  const [first = 0, ...bytes] = body;
  const head = version === 1 ? upgradeHead(first) : first;
  const definition = definitions[head & GAME_BITS];
  if (version > CODE_VERSION || definition === undefined) return NEWER_CODE;
  const daily = head & FLAGS.daily ? dayOfNumber(takeNumber(bytes, 3)) : null;
  const takeResults = version === CODE_VERSION ? takeSections : takeOldResult;
  const results = head & FLAGS.sections ? takeResults(bytes) : ok({ rival: null });
  if (!results.ok) return results;

  const { words, verbs } = definition.notation;
  const lines: string[][] = [[]];
  while (bytes.length > 0) {
    const word = takeWord(bytes, words);
    // The checksum is right, so an unknown word is one that a later version added.
    if (word === undefined) return NEWER_CODE;
    if (verbs.includes(word)) lines.push([]);
    lines.at(-1)?.push(word);
  }
  const [puzzle = "", ...moves] = lines.map((line) => line.join(" "));
  const log = head & FLAGS.assisted ? ["assist", ...moves] : moves;
  return ok({
    game: definition.name,
    puzzle,
    log,
    isPractice: (head & FLAGS.practice) !== 0,
    daily,
    ...results.value,
  });
}
