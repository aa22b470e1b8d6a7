// Finding share codes in whatever message they came in.

import { range } from "../core/numbers.ts";
import type { Result } from "../core/result.ts";
import { ok, refuse } from "../core/result.ts";
import { codesWords } from "../words/codes.ts";
import type { CodeBytes } from "./code-bytes.ts";
import { CODE_DAMAGED, CODE_TOO_LONG, LONGEST_CODE, unsealCode } from "./code-bytes.ts";

/** Room for a long message around the longest code. */
const LONGEST_MESSAGE = 3 * LONGEST_CODE;
/** A shorter word is no code: a checksum and a head alone take this many characters. */
const SHORTEST_CODE = 12;
/** How many pieces a mail program may have broken one code into, if other words follow it. */
const MOST_PIECES = 8;
/** The same in a short message, where it may be typed from paper in groups of four. */
const MOST_GROUPS = 40;
/** The same, if it ends the message. */
const MOST_LAST_PIECES = 400;

const NO_CODE = refuse("bad-code", codesWords.noCode);

/** A guess, which only chooses the words of a refusal. Few words of a sentence mix letters and digits. */
function seemsToHoldCode(words: readonly string[]): boolean {
  const mixed = words.filter((word) => /\d/.test(word) && /\D/.test(word));
  return mixed.join("").length >= SHORTEST_CODE || words.some((word) => /^0([a-z]|$)/i.test(word));
}

/** Each code whose checksum is right, in the order of the message. */
export function findCodes(message: string): Result<CodeBytes[]> {
  if (message.length > LONGEST_MESSAGE) return CODE_TOO_LONG;
  const words =
    message
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .replace(/%[0-9a-f]{2}/gi, " ")
      .match(/[0-9a-z]+/gi) ?? [];
  const found: CodeBytes[] = [];
  const counts = range(1, words.length <= MOST_LAST_PIECES ? MOST_GROUPS : MOST_PIECES);
  for (const [at, word] of words.entries()) {
    // A code's first digit is the top of its version byte, which is 0. People also type it as the letter.
    if (!/^[0o]/i.test(word)) continue;
    const wordsLeft = words.length - at;
    for (const count of [...counts, ...(wordsLeft <= MOST_LAST_PIECES ? [wordsLeft] : [])]) {
      const candidate = words.slice(at, at + count).join("");
      const code = candidate.length < SHORTEST_CODE ? CODE_DAMAGED : unsealCode(candidate);
      if (!code.ok) continue;
      found.push(code.value);
      break;
    }
  }
  if (found.length > 0) return ok(found);
  if (words.some((word) => word.length > LONGEST_CODE)) return CODE_TOO_LONG;
  return seemsToHoldCode(words) ? CODE_DAMAGED : NO_CODE;
}
