// Saved games are a set, and an import is its union. Nothing here depends on the order of the games.

import fnv1a from "@sindresorhus/fnv1a";
import { groupBy } from "../core/collections.ts";
import { compareText } from "../core/phrases.ts";
import { compareCopies } from "./ranking.ts";
import { lineageOf, longerTime } from "./record.ts";
import type { SavedGame } from "./saved-game.ts";

const ORIGIN_LENGTH_IN_ID = 12;

function originOf({ record }: SavedGame): string {
  return record.origin ?? record.id;
}

/** The least of some texts, or null if there are none. */
function least(texts: readonly (string | null)[]): string | null {
  return texts.filter((text) => text !== null).sort(compareText)[0] ?? null;
}

/** Two copies with equal logs as one, which has the better standing and the earlier end. */
function combine(a: SavedGame, b: SavedGame): SavedGame {
  const better = compareCopies(a, b) <= 0 ? a : b;
  const first = compareText(originOf(a), originOf(b)) <= 0 ? a : b;
  const records = [a.record, b.record];
  const pars = records.flatMap(({ par }) => par ?? []);
  const par = pars.length > 0 ? Math.min(...pars) : null;
  const record = {
    ...better.record,
    id: first.record.id,
    origin: first.record.origin,
    ended: least(records.map(({ ended }) => ended)),
    day: least(records.map(({ day }) => day)) ?? better.record.day,
    daily: least(records.map(({ daily }) => daily)),
    par,
    seconds: longerTime(a.record, b.record),
  };
  return { ...better, record, par };
}

/** Every game once. Equal logs become one, and a log that another copy continues is absorbed by it. */
export function withoutRepeats(games: readonly SavedGame[]): SavedGame[] {
  return [...groupBy(games, ({ record }) => lineageOf(record)).values()].flatMap((copies) => {
    if (copies.length === 1) return copies;
    // Ended by a line feed, a log sorts just before the logs that continue it.
    const byLog = groupBy(copies, ({ record }) => record.log.map((entry) => `${entry}\n`).join(""));
    const sorted = [...byLog].sort(([a], [b]) => compareText(a, b));
    return sorted.flatMap(([log, equals], at) =>
      sorted[at + 1]?.[0].startsWith(log) ? [] : equals.reduce(combine),
    );
  });
}

export function idFromContent(saved: SavedGame): string {
  const content = fnv1a(`${lineageOf(saved.record)} ${saved.record.log.join()}`, { size: 64 });
  return originOf(saved).slice(0, ORIGIN_LENGTH_IN_ID) + content.toString(36);
}

/**
 * The union. A game keeps the id that it began with unless another claims it too, or it is `reserved`.
 * Then each claimant gets an id made from its content.
 */
export function mergeGames(
  games: readonly SavedGame[],
  reserved: ReadonlySet<string> = new Set(),
): SavedGame[] {
  return [...groupBy(withoutRepeats(games), originOf)].flatMap(([origin, claimants]) =>
    claimants.map((saved) => {
      const names =
        claimants.length === 1 && !reserved.has(origin)
          ? { id: origin, origin: null }
          : { id: idFromContent(saved), origin };
      return { ...saved, record: { ...saved.record, ...names } };
    }),
  );
}
