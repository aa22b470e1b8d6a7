// Which keys and texts are Tinderbox's, in any release. A folder of saves may hold other programs' files under
// names like ours, so a key that is added anywhere must be added here, or it is never erased.

import * as v from "valibot";
import { parseJson } from "../core/json.ts";
import { COPIES_KEY } from "./game-index.ts";

interface Kind {
  readonly key: RegExp;
  /** What it holds. Without this the name alone is enough. */
  readonly shape?: v.GenericSchema;
  /** How it begins, which tells one that is damaged. */
  readonly start?: RegExp;
}

// Not prose: stored keys.
export const OWN_FOLDERS: readonly string[] = [
  "games",
  "index",
  "answers",
  "friends",
  "boards",
  "drafts",
  "puzzles",
  "daily",
];

const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
const having = (...fields: string[]): v.GenericSchema =>
  v.custom((json) => typeof json === "object" && json !== null && fields.every((field) => field in json));

const Id = matching(/^[a-z0-9]{6,32}$/);
const Day = matching(/^\d{4}-\d\d-\d\d$/);
const BoardId = matching(/^[a-z0-9-]{1,40}$/);
const Unfinished = v.array(having("id", "game", "puzzle"));
/** Every word of a log begins with a verb or a cannon. */
const Log = v.pipe(
  v.array(matching(/^[a-z-]+(-\w+)?( [\w-]+)*$/)),
  v.someItem((word) => /[ -][A-Z]?\d|-[A-Z]|^hint$/.test(word)),
);

/** A newer release may change all else, and damage may take any one field. */
const GameRecord = v.union([
  having("version", "game", "puzzle", "log"),
  having("id", "puzzle", "started", "daily"),
  having("version", "id", "log", "daily", "par"),
  v.object({ version: v.pipe(v.number(), v.gtValue(3)), id: matching(/^[a-z0-9]{12}$/) }),
]);

/** An id or a hash, as a person would hardly name a file. */
const MADE_NAME = /\/(?=.*\d)[a-z0-9]{12,13}$/;

const KINDS: readonly Kind[] = [
  {
    key: /^games\/[a-z0-9]{6,32}$/,
    shape: GameRecord,
    start: /^\{"version":\d+,"id":"[a-z0-9]*("?,?$|","(or|ga))/,
  },
  {
    key: /^answers\/([a-z]{11,12}|(?=.*\d)[a-z0-9]{1,13})$/,
    shape: v.union([v.literal(true), v.array(Day)]),
    start: /^(t|\["\d)/,
  },
  {
    key: /^friends\/([a-z]{11,12}|(?=.*\d)[a-z0-9]{1,13})$/,
    shape: v.array(having("isWin", "story")),
    start: /^\[\{"tag"/,
  },
  { key: /^boards\/[a-z0-9-]{1,40}$/, shape: Log, start: /^\["(post|empty|maybe) [A-Z]/ },
  { key: /^drafts\/[a-z0-9-]+$/, shape: having("posts", "wantsRiddle"), start: /^\{"size":\d+,"posts"/ },
  { key: /^index\/(puzzle|answer)-(?=.*\d)[a-z0-9]{11,13}$/ },
  {
    key: COPIES_KEY,
    shape: v.record(Id, v.boolean()),
    start: /^\{"[a-z0-9]{12}/,
  },
  { key: /^index\/complete$/, shape: v.union([v.literal(true), v.number()]) },
  { key: /^index\/entries$/, shape: v.looseTuple([v.number(), v.array(v.string())]), start: /^\[\d+,\["/ },
  { key: /^(index\/)?unfinished$/, shape: Unfinished, start: /^\[\{"id":"[a-z0-9]+","game"/ },
  {
    key: /^settings$/,
    shape: having("bell", "mouse", "offersLessons"),
    start: /^\{"theme":"\w+","(motion|sound)"/,
  },
  {
    key: /^course$/,
    shape: v.pipe(
      v.array(BoardId),
      v.someItem((id) => id.includes("-") || id === "deduction"),
    ),
    start: /^\["[a-z0-9]+-/,
  },
  { key: /^course-place$/, shape: BoardId },
  { key: /^day-reached$/, shape: Day },
  { key: /^dice-in-hand$/, shape: v.array(having("id", "note")), start: /^\[\{"id"/ },
  { key: /^write-test$/, shape: v.never() },
  { key: /^puzzles\/[a-z0-9]{1,13}$/, shape: having("revealed"), start: /^\{"id":"[a-z0-9]{12}/ },
  { key: /^daily\/\d{4}-\d\d-\d\d$/, shape: Id },
];

/** Whether Tinderbox could have written something under this key. */
export function isOwnKey(key: string): boolean {
  return KINDS.some((kind) => kind.key.test(key));
}

/** Whether Tinderbox wrote this, whole or not. A power cut can leave a file empty, or full of zeros. */
export function isOwnText(key: string, text: string): boolean {
  const kind = KINDS.find((each) => each.key.test(key));
  if (kind === undefined) return false;
  if (kind.shape === undefined) return true;
  const json = parseJson(text);
  if (json.ok) return v.is(kind.shape, json.value);
  const isBlank = text.replaceAll("\0", "") === "";
  return isBlank ? MADE_NAME.test(key) || key === "write-test" : kind.start?.test(text) === true;
}

/** The games that one of our own index files names. Those are ours, however damaged. */
export function gamesNamedIn(key: string, text: string): string[] {
  if (!key.startsWith("index/") || !isOwnText(key, text)) return [];
  return Array.from(text.matchAll(/"([a-z0-9]{12,13})"/g), ([, id]) => `games/${id}`);
}
