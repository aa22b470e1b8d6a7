// What a player knows of a puzzle from outside the game in hand: work on another copy, or its answer.

import * as v from "valibot";
import { compareText } from "../core/phrases.ts";
import { DaySchema, type GameRecord, sharedLength } from "./record.ts";
import { isToldAnswer, type SavedGame } from "./saved-game.ts";
import type { SavedGames } from "./saved-games.ts";
import { type Exposure, kindOf } from "./standing.ts";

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

/** Where an answer was shown, outside the player's own games. A link may be known as a date's daily puzzle. */
type Showing = { readonly by: "link"; readonly daily?: string } | { readonly by: "editor" | "sheet" };

/** From now on a game on this puzzle is practice, unless the player had no way to tell that it has this answer. */
export function noteAnswerShown(saves: SavedGames, identity: string, showing: Showing): void {
  // Nothing tells the maker of a layout that a game of their own has it too.
  if (showing.by === "editor" && saves.unfinishedOn(identity).length > 0) return;
  if (showing.by !== "link") saves.answers.add(identity, []);
  else if (showing.daily !== undefined) saves.answers.add(identity, [showing.daily]);
  else if (!saves.copiesOf(identity).some(({ view }) => view.isOver)) saves.answers.add(identity, true);
}

/** Whether a sheet's answer to this puzzle would turn an unfinished game into practice. */
export function wouldSheetSpoil(saves: SavedGames, identity: string): boolean {
  return saves
    .unfinishedOn(identity)
    .some(
      ({ record, standing }) =>
        spoils([], record.daily) &&
        kindOf(standing) !== "practice" &&
        !wasAnswerShown(saves, record, identity),
    );
}

function wasAnswerShown(saves: SavedGames, { game, puzzle, daily }: GameRecord, identity: string): boolean {
  if (spoils(saves.answers.on(identity), daily)) return true;
  const { answer } = saves.identitiesOf(game, puzzle);
  if (answer === undefined) return false;
  return (
    spoils(saves.answers.on(answer), daily) ||
    saves.copiesOf(answer).some(({ record }) => isToldAnswer(record))
  );
}

/** Chance can deal a daily's puzzle on another day or in another game. That is no fault of the player's. */
function copiesThatTell(
  saves: SavedGames,
  { game, daily }: GameRecord,
  identity: string,
): [string, boolean][] {
  const copies = Object.entries(saves.index.copiesOf(identity));
  if (daily === null) return copies;
  const attempts = saves.index.attemptsAt(game, daily);
  const wasNotDealt = ([id]: [string, boolean]): boolean => {
    const copy = id in attempts ? null : saves.load(id);
    return copy?.ok === true && (isToldAnswer(copy.value.record) || copy.value.standing === "shared-moves");
  };
  return [...Object.entries(attempts), ...copies.filter(wasNotDealt)];
}

/** Long enough to see what a timed puzzle is and leave it. */
export const GLANCE_SECONDS = 10;

/** Whether a copy holds work on its puzzle that `record` lacks: help, a move that its game calls work, or time. */
function hasWorkBeyond({ definition, log, record: copy }: SavedGame, record: GameRecord): boolean {
  const shared = sharedLength(copy, record);
  const sharedSeconds = shared > 0 ? (record.seconds ?? 0) : 0;
  if (definition.isTimed && (copy.seconds ?? 0) - sharedSeconds > GLANCE_SECONDS) return true;
  return log
    .slice(shared)
    .some((entry) =>
      typeof entry === "string" ? entry === "hint" || entry === "assist" : definition.isWork(entry),
    );
}

/** What this device knows of a puzzle that `record` does not hold. */
export function exposureOf(saves: SavedGames, record: GameRecord, identity: string): Exposure {
  const others = copiesThatTell(saves, record, identity).filter(([id]) => id !== record.id);
  if (others.some(([, isShown]) => isShown) || wasAnswerShown(saves, record, identity)) return "seen-answer";
  const copies = others.map(([id]) => saves.load(id));
  if (copies.some((copy) => copy.ok && copy.value.view.isOver)) return "seen-answer";
  if (copies.some((copy) => copy.ok && hasWorkBeyond(copy.value, record))) return "other-copy";
  return copies.some((copy) => !copy.ok && copy.reason !== "no-game") ? "damaged-copy" : null;
}
