// What version 2 stored or shared that takes more than one record to upgrade.

import * as v from "valibot";
import { parseJson } from "../core/json.ts";
import { finish } from "../core/steps.ts";
import { spoils } from "./exposure.ts";
import { contestOn, type FriendResult, FriendResultSchema, tagOf } from "./friends.ts";
import { sharedResultOf } from "./results.ts";
import { answerOf, isToldAnswer, type SavedGame } from "./saved-game.ts";
import type { SavedGames } from "./saved-games.ts";
import { judge } from "./standing.ts";

/** A version 2 record held one friend's result itself. */
export const RecordWithRivalSchema = v.object({ version: v.literal(2), rival: FriendResultSchema });

/** A record that began before version 3 has no time. */
const OldSpoiledDailySchema = v.object({
  seconds: v.optional(v.null()),
  daily: v.string(),
  standing: v.picklist(["seen-answer", "other-copy"]),
});

/** Version 2 let any game on the same posts spoil a daily. This says whether a day was lost only to that. */
function wasSpoiledByChance(saves: SavedGames, daily: SavedGame, games: readonly SavedGame[]): boolean {
  const { ended, standing, daily: day } = daily.record;
  const answer = answerOf(daily);
  const earlier = games.filter(
    (other) =>
      other !== daily && (ended === null || other.record.started < ended) && answerOf(other) === answer,
  );
  return (
    earlier.some(({ view, log }) => (standing === "seen-answer" ? view.isOver : log.length > 0)) &&
    !earlier.some(
      ({ record }) => record.daily === day || isToldAnswer(record) || record.standing === "shared-moves",
    ) &&
    ![daily.identity, answer].some((each) => spoils(saves.answers.on(each), day))
  );
}

/** Runs after an import, and at a start that finds no index of today's. Running it again changes nothing. */
export function migrateStorage(saves: SavedGames, ids: readonly string[]): void {
  let hasSpoiledDaily = false;
  for (const id of ids) {
    const json = parseJson(saves.textOf(id) ?? "");
    if (!json.ok) continue;
    hasSpoiledDaily ||= v.is(OldSpoiledDailySchema, json.value);
    const old = v.safeParse(RecordWithRivalSchema, json.value, { abortEarly: true });
    const saved = old.success ? saves.load(id) : null;
    if (old.success && saved?.ok) saves.friends.add(contestOn(saved.value.record), [old.output.rival]);
  }
  if (!hasSpoiledDaily) return;
  const games = finish(saves.readingAll())?.games ?? [];
  for (const saved of games) {
    if (v.is(OldSpoiledDailySchema, saved.record) && wasSpoiledByChance(saves, saved, games))
      saves.annotate(saved.record.id, { standing: judge("counted", saved.isAssisted) });
  }
}

/** A result in a version 2 code has no tag. It gets that of the player's own game from that time, if one ended the same. */
export function upgradeResult(saves: SavedGames, identity: string, result: FriendResult): FriendResult {
  if (result.tag !== null) return result;
  const textOf = (each: FriendResult): string =>
    JSON.stringify(each, ["isWin", "figure", "hints", "isCounted", "story"]);
  const own = saves
    .copiesOf(identity)
    .find(
      (copy) =>
        copy.view.isOver && copy.record.seconds === null && textOf(sharedResultOf(copy)) === textOf(result),
    );
  return own ? { ...result, tag: tagOf(own.record) } : result;
}
