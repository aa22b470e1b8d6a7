// Finding share codes in whatever message they came in.

import { range } from "../core/numbers.ts";
import type { Result } from "../core/result.ts";
import { ok } from "../core/result.ts";
import type { CodeBytes } from "./code-bytes.ts";
import { CODE_DAMAGED, CODE_TOO_LONG, LONGEST_CODE, unsealCode } from "./code-bytes.ts";

/** Room for a long message around the longest code. */
const LONGEST_MESSAGE = 3 * LONGEST_CODE;
/** A shorter word is no code: a checksum and a head alone take this many characters. */
const SHORTEST_CODE = 12;
/** How many pieces a mail program may have broken one code into, if other words follow it. */
const MOST_PIECES = 8;
/** The same, if it ends the message. */
const MOST_LAST_PIECES = 400;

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
  for (const [at, word] of words.entries()) {
    // A code's first digit is the top of its version byte, which is 0. People also type it as the letter.
    if (!/^[0o]/i.test(word)) continue;
    const wordsLeft = words.length - at;
    for (const count of [...range(1, MOST_PIECES), ...(wordsLeft <= MOST_LAST_PIECES ? [wordsLeft] : [])]) {
      const candidate = words.slice(at, at + count).join("");
      const code = candidate.length < SHORTEST_CODE ? CODE_DAMAGED : unsealCode(candidate);
      if (!code.ok) continue;
      found.push(code.value);
      break;
    }
  }
  if (found.length > 0) return ok(found);
  return words.some((word) => word.length > LONGEST_CODE) ? CODE_TOO_LONG : CODE_DAMAGED;
}
