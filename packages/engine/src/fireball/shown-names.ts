import { plainSigns } from "../core/reading.ts";
import { namesWords } from "../words/names.ts";
import { type Cannon, SIDES } from "./geometry.ts";

/** Stands for a lane, to learn what a language writes before and after one. */
const LANE = "\0";
const GAP = "[ _-]*";

function patternOf(words: string): string {
  return plainSigns(words)
    .replace(/^[ _-]+|[ _-]+$/g, "")
    .replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

/**
 * What a player typed about a board, in plain signs, with each cannon's shown name turned into its own.
 * Records and JSON never pass through here, so they read alike in every language.
 */
export function plainBoardText(typed: string): string {
  return SIDES.reduce((text, side) => {
    const shown = namesWords.cannonAlone({ cannon: `${side}-${LANE}` as Cannon });
    const [before = "", after = ""] = shown.split(LANE).map(patternOf);
    if (before === side) return text;
    const name = new RegExp(
      `(?<!\\p{sc=Latin}(?=\\p{sc=Latin}))${before && before + GAP}(\\d+|[a-z](?![a-z]))${after && GAP + after}`,
      "giu",
    );
    return text.replace(name, ` ${side}-$1 `);
  }, plainSigns(typed)).trim();
}
