import { closest, distance } from "fastest-levenshtein";
import { commandWords } from "./words/command.ts";

/** " Did you mean fire?" if one of `words` is a slip of the finger away from `typed`, or else nothing. */
export function didYouMean(typed: string, words: readonly string[]): string {
  if (words.length === 0) return "";
  const word = closest(typed, words);
  return distance(typed, word) <= Math.min(2, word.length / 2) ? ` ${commandWords.didYouMean({ word })}` : "";
}
