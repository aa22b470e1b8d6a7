// JSON.parse builds whatever it is given, and brackets take far more room in memory than in a file.
// So the shape is measured first.

import { readingWords } from "../words/reading.ts";
import type { Refusal, Result } from "./result.ts";
import { ok, refuse } from "./result.ts";

const DEEPEST_NESTING = 100;
/** Lists, objects and fields. */
const MOST_PARTS = 4_000_000;
/** A text of over 50 MB, which only an export is, may have more. The shortest records have about 0.07. */
export const MOST_PARTS_A_CHARACTER = 0.08;

const NOT_JSON = refuse("not-json", readingWords.notJson);
const TOO_DEEP = refuse("too-deep", () => readingWords.nestedTooDeep({ most: DEEPEST_NESTING }));

function checkShape(text: string): Refusal | null {
  const most = Math.max(MOST_PARTS, Math.floor(text.length * MOST_PARTS_A_CHARACTER));
  let [depth, parts, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (isInString) {
      if (character === "\\") at++;
      else isInString = character !== '"';
    } else if (character === '"') {
      isInString = true;
    } else if (character === "]" || character === "}") {
      depth--;
    } else if (character === "[" || character === "{" || character === ":") {
      if (character !== ":" && ++depth > DEEPEST_NESTING) return TOO_DEEP;
      if (++parts > most) return refuse("too-many-parts", readingWords.tooManyParts({ most }));
    }
  }
  return null;
}

export function parseJson(text: string): Result<unknown> {
  try {
    return checkShape(text) ?? ok(JSON.parse(text));
  } catch {
    return NOT_JSON;
  }
}
