import { parseName } from "../../core/reading.ts";
import { andThen, mapResult, type Result } from "../../core/result.ts";
import { parseNewSeats, type Seat, type Seating } from "../../core/seats.ts";
import { readingWords } from "../../words/reading.ts";
import { seatsWords } from "../../words/seats.ts";
import { LEVEL_NAMES } from "../levels.ts";
import type { Both, DuelPuzzle } from "./state.ts";

export const DUEL_SEATING: Seating = {
  machines: ["computer", "amateur", "novice"],
  counts: { min: 2, max: 2 },
  wrongCount: seatsWords.wrongCountInDuel,
};

export const VARIATIONS = { min: 1, max: 9999 } as const;

/** Who plays, and on which board. */
export type DuelSetting = Pick<DuelPuzzle, "seats" | "level">;

export function settingWith(seats: Result<Seat[]>, level: string): Result<DuelSetting> {
  return andThen(seats, ([first, second]) =>
    mapResult(parseName(readingWords.badLevel, level, LEVEL_NAMES), (name) => ({
      seats: [first, second] as Both<Seat>,
      level: name,
    })),
  );
}

export function parseDuelSetting(players: readonly string[], level = "classic"): Result<DuelSetting> {
  return settingWith(parseNewSeats(DUEL_SEATING, players), level);
}
