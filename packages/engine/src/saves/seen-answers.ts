// Answers that were shown outside the player's own games.

import * as v from "valibot";
import { compareText } from "../core/phrases.ts";
import { DaySchema } from "./record.ts";

/** True, or the dates as whose daily puzzle it was shown: another date's daily is then not spoiled. */
export const SeenAnswerSchema = v.union([v.literal(true), v.array(DaySchema)]);

export type SeenAnswer = v.InferOutput<typeof SeenAnswerSchema>;

export function uniteSeen(known: SeenAnswer | null, added: SeenAnswer): SeenAnswer {
  if (known === true || added === true) return true;
  return [...new Set([...(known ?? []), ...added])].sort(compareText);
}

export function spoils(seen: SeenAnswer | null, daily: string | null): boolean {
  return seen !== null && (seen === true || daily === null || seen.includes(daily));
}
