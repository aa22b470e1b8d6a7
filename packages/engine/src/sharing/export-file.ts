// An export: one JSON file that holds every record, and all else that a player has earned or been shown.

import * as v from "valibot";
import { parseJson } from "../core/json.ts";
import { explained, ok, type Result, refuse } from "../core/result.ts";
import { type Steps, stepsOver } from "../core/steps.ts";
import { type CourseProgress, CourseSchema } from "../progress/course-progress.ts";
import { BoardLogsSchema, type BoardMarks } from "../saves/board-marks.ts";
import { SeenAnswerSchema } from "../saves/exposure.ts";
import { contestOn, FriendResultsSchema, uniteFriends } from "../saves/friends.ts";
import { HashSchema, hashOf } from "../saves/hash.ts";
import { RecordWithRivalSchema } from "../saves/migrate-storage.ts";
import { isFromNewerVersion, NEWER_VERSION } from "../saves/record.ts";
import { isToldAnswer, readForeignGame, type SavedGame, type Verify } from "../saves/saved-game.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import { transferWords } from "../words/transfer.ts";

const EXPORT_VERSION = 3;

const HeadSchema = v.object({
  format: v.literal("tinderbox"),
  version: v.picklist([1, 2, EXPORT_VERSION]),
  games: v.custom<unknown[]>(Array.isArray),
});

const ExtrasSchema = v.object({
  course: v.optional(CourseSchema, []),
  boards: v.optional(BoardLogsSchema, {}),
  answers: v.optional(v.record(HashSchema, SeenAnswerSchema), {}),
  friends: v.optional(v.record(HashSchema, FriendResultsSchema), {}),
});

/** What an export holds besides games. */
export type Extras = v.InferOutput<typeof ExtrasSchema>;

/** What an export holds of a device. */
export interface PlayerData {
  readonly saves: SavedGames;
  readonly course: CourseProgress;
  readonly boards: BoardMarks;
  readonly verify: Verify;
}

export interface Export {
  readonly text: string;
  readonly games: number;
  /** Says what the text lacks; null if it is whole. */
  readonly missing: string | null;
}

/** The games that have been played, one a line, so that the file can be read and compared. */
export function* writeExport({ saves, course, boards }: PlayerData): Steps<Export> {
  const { games, problems } = yield* saves.collecting();
  const lines = games.flatMap(({ record, log }) => (log.length > 0 ? `\n${JSON.stringify(record)}` : []));
  // A game with no move is left out, but a tutorial or a typed layout has shown its answer all the same.
  const shown = games.filter(({ record, log }) => log.length === 0 && isToldAnswer(record));
  course.refresh();
  const head = JSON.stringify({
    format: "tinderbox",
    version: EXPORT_VERSION,
    course: course.getSnapshot(),
    boards: boards.all(),
    answers: {
      ...saves.answers.all(),
      ...Object.fromEntries(shown.map(({ identity }) => [hashOf(identity), true])),
    },
    friends: saves.friends.all(),
  });
  return {
    // Not prose: JSON.
    text: `${head.slice(0, -1)},"games":[${lines.join(",")}\n]}\n`,
    games: lines.length,
    missing:
      problems.length === 0
        ? null
        : `${transferWords.exportIncomplete({ games: lines.length })} ${problems.join(" ")}`,
  };
}

/** An export of any released version. Every game in it has been played through the rules. */
export function* readExport(
  { saves, verify }: PlayerData,
  text: string,
): Steps<Result<{ readonly games: readonly SavedGame[]; readonly extras: Extras }>> {
  const json = parseJson(text);
  if (!json.ok) return json;
  if (isFromNewerVersion(json.value, EXPORT_VERSION)) return NEWER_VERSION;
  const head = v.safeParse(HeadSchema, json.value, { abortEarly: true });
  if (!head.success) return refuse("bad-export", transferWords.notAnExport());
  const extras = v.safeParse(ExtrasSchema, json.value, { abortEarly: true });
  if (!extras.success)
    return refuse("bad-export", transferWords.badField({ field: `${extras.issues[0].path?.[0].key}` }));

  const games: SavedGame[] = [];
  const friends = new Map(Object.entries(extras.output.friends));
  for (const [record, step] of stepsOver(transferWords.checking(), head.output.games)) {
    yield step;
    const game = explained(
      transferWords.badGame({ place: step.done + 1 }),
      readForeignGame(saves.definitions, record, verify),
    );
    if (!game.ok) return game;
    games.push(game.value);
    const old = v.safeParse(RecordWithRivalSchema, record, { abortEarly: true });
    if (!old.success) continue;
    const hash = hashOf(contestOn(game.value.record));
    friends.set(hash, uniteFriends(friends.get(hash) ?? null, [old.output.rival]));
  }
  return ok({ games, extras: { ...extras.output, friends: Object.fromEntries(friends) } });
}
