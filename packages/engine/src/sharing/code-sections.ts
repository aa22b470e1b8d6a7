// The parts of a code between its head and its words. Each has a kind and a length, so more can be added.

import * as v from "valibot";
import { range } from "../core/numbers.ts";
import { mapResult, ok, type Result } from "../core/result.ts";
import { type FriendResult, FriendResultSchema } from "../saves/friends.ts";
import type { GameResult } from "../saves/record.ts";
import { CODE_DAMAGED, NEWER_CODE } from "./code-bytes.ts";

const SECTIONS = { end: 0, rival: 1, padding: 2, reply: 3, repliesTo: 4, against: 5 };
const RESULTS = ["rival", "reply", "against"] as const;

/** What a code says of its sender's games. */
export interface SentResults {
  /** The sender's result on this puzzle. */
  readonly rival: FriendResult | null;
  /** Their result on another puzzle, which this one is hidden in return for. */
  readonly reply?: FriendResult;
  /** The hash of that other puzzle's identity. Release 0.3.0 did not send it. */
  readonly repliesTo?: string;
  /** The result that `rival` was compared with, to end an exchange. */
  readonly against?: FriendResult;
}

/** A whole number in `count` bytes, the high one first. */
export function bytesOfNumber(number: number, count: number): number[] {
  return range(1, count).map((place) => Math.floor(number / 256 ** (count - place)) % 256);
}

export function takeNumber(bytes: number[], count: number): number {
  return bytes.splice(0, count).reduce((number, byte) => number * 256 + byte, 0);
}

/** Four of the story's digits fit a byte. */
function bytesOfResult({ isWin, isCounted, figure, hints, story }: GameResult): number[] {
  const marks = Number(isWin) + 2 * Number(isCounted) + 4 * Number(figure !== null);
  const fours = (story.match(/.{1,4}/g) ?? []).map((digits) => Number.parseInt(digits.padEnd(4, "0"), 4));
  return [marks, ...bytesOfNumber(figure ?? 0, 4), Math.min(hints, 255), story.length, ...fours];
}

function takeResult(bytes: number[]): Omit<GameResult, "seconds"> {
  const marks = takeNumber(bytes, 1);
  const figure = takeNumber(bytes, 4);
  const hints = takeNumber(bytes, 1);
  const length = takeNumber(bytes, 1);
  const digits = bytes.splice(0, Math.ceil(length / 4)).map((byte) => byte.toString(4).padStart(4, "0"));
  return {
    isWin: (marks & 1) !== 0,
    figure: marks & 4 ? figure : null,
    hints,
    isCounted: (marks & 2) !== 0,
    story: digits.join("").slice(0, length),
  };
}

function checked(result: object): Result<FriendResult> {
  const parsed = v.safeParse(FriendResultSchema, result);
  return parsed.success ? ok(parsed.output) : CODE_DAMAGED;
}

function bytesOfTaggedResult(result: FriendResult): number[] {
  return [
    ...bytesOfResult(result),
    ...bytesOfNumber(result.tag ?? 0, 3),
    ...(result.seconds === null ? [] : bytesOfNumber(result.seconds, 3)),
  ];
}

function takeTaggedResult(bytes: number[]): Result<FriendResult> {
  const [told, tag] = [takeResult(bytes), takeNumber(bytes, 3)];
  return checked({ ...told, tag, seconds: bytes.length === 0 ? null : takeNumber(bytes, 3) });
}

function bytesOfHash(hash: string): number[] {
  const number = [...hash].reduce((sum, digit) => sum * 36n + BigInt(Number.parseInt(digit, 36)), 0n);
  return range(1, 8).map((place) => Number((number >> BigInt(64 - 8 * place)) & 255n));
}

const hashIn = (bytes: number[]): string =>
  bytes.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n).toString(36);

/** `padding` is a number of bytes that say nothing. With no section to write, there are no bytes at all. */
export function bytesOfSections(results: SentResults, padding: number | null): number[] {
  const { repliesTo } = results;
  const section = (kind: number, bytes: number[]): number[] => [kind, bytes.length, ...bytes];
  const bytes = [
    ...RESULTS.flatMap((name) => {
      const result = results[name];
      return result ? section(SECTIONS[name], bytesOfTaggedResult(result)) : [];
    }),
    ...(repliesTo === undefined ? [] : section(SECTIONS.repliesTo, bytesOfHash(repliesTo))),
    ...(padding === null ? [] : section(SECTIONS.padding, bytesOfNumber(0, padding))),
  ];
  return bytes.length === 0 ? [] : [...bytes, SECTIONS.end];
}

export function takeSections(bytes: number[]): Result<SentResults> {
  let results: SentResults = { rival: null };
  for (let kind = takeNumber(bytes, 1); kind !== SECTIONS.end; kind = takeNumber(bytes, 1)) {
    const section = bytes.splice(0, takeNumber(bytes, 1));
    if (kind === SECTIONS.padding) continue;
    if (kind === SECTIONS.repliesTo) {
      results = { ...results, repliesTo: hashIn(section) };
      continue;
    }
    const name = RESULTS.find((each) => SECTIONS[each] === kind);
    if (name === undefined) return NEWER_CODE;
    const result = takeTaggedResult(section);
    if (!result.ok) return result;
    results = { ...results, [name]: result.value };
  }
  return ok(results);
}

/** Version 2 had a bare result where the sections are now. */
export function takeOldResult(bytes: number[]): Result<SentResults> {
  return mapResult(checked(takeResult(bytes)), (rival) => ({ rival }));
}
