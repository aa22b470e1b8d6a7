// JSON.parse builds whatever it is given, and brackets take far more room in memory than in a file.
// So the shape is measured first.

import { readingWords } from "../words/reading.ts";
import type { Refusal, Result } from "./result.ts";
import { ok, refuse } from "./result.ts";

const DEEPEST_NESTING = 100;
/** Lists, objects and fields. */
const MOST_PARTS = 4_000_000;

const NOT_JSON = refuse("not-json", readingWords.notJson);
const TOO_DEEP = refuse("too-deep", () => readingWords.nestedTooDeep({ most: DEEPEST_NESTING }));

function checkShape(text: string, most: number): Refusal | null {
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

export function parseJson(text: string, mostParts: number = MOST_PARTS): Result<unknown> {
  try {
    return checkShape(text, mostParts) ?? ok(JSON.parse(text));
  } catch {
    return NOT_JSON;
  }
}
