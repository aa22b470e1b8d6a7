import { quote } from "../../../core/phrases.ts";
import { parseName, tidy } from "../../../core/reading.ts";
import { andThen, mapAllOk, mapResult, ok, type Result, refuse } from "../../../core/result.ts";
import { TWIST_KINDS, TWISTS, type Twist } from "../../../fireball/twists/twists.ts";
import { parseDayOrToday } from "../../../saves/days.ts";
import { twistsWords } from "../../../words/twists.ts";
import type { RiddleOptions } from "../riddle/options.ts";

export type TwistRequest =
  | { readonly kind: "daily"; readonly day: string }
  | { readonly kind: "dealt"; readonly twists: readonly Twist[]; readonly seed: string | undefined };

/** The kind that has just these twists, in any order. */
export function kindWith(twists: readonly Twist[]): readonly Twist[] | undefined {
  return TWIST_KINDS.find((kind) => TWISTS.every((twist) => kind.includes(twist) === twists.includes(twist)));
}

/** One twist or a pair, as in "mirrors,embers", "Embers + mirrors" or "mirrors and embers". */
export function parseTwists(text: string): Result<readonly Twist[]> {
  const names = tidy(text)
    .split(/[\s,;+&/_-]+/)
    .filter((word) => !["", "and", "with"].includes(word));
  if (names.length === 0)
    return refuse("bad-name", twistsWords.badTwist({ choices: TWISTS, typed: quote(text) }));
  return andThen(
    mapAllOk(names, (name) => parseName(twistsWords.badTwist, name, TWISTS)),
    (twists) => {
      const kind = kindWith(twists);
      if (kind !== undefined) return ok(kind);
      const pairChoices = TWIST_KINDS.filter(({ length }) => length > 1).map((pair) => quote(pair.join()));
      return refuse("conflict", twistsWords.badPair({ pairChoices }));
    },
  );
}

/** With no twist named, a date asks for the daily one. */
export function parseTwistOptions(
  { grade, seed, date, twist = date === undefined ? "embers" : "daily" }: RiddleOptions,
  today: string,
): Result<TwistRequest> {
  if (grade !== undefined) return refuse("conflict", twistsWords.hasNoGrade());
  if (tidy(twist) === "daily")
    return seed === undefined
      ? mapResult(parseDayOrToday(date ?? "today", today), (day) => ({ kind: "daily", day }))
      : refuse("conflict", twistsWords.dailyHasNoSeed());
  return andThen(parseTwists(twist), (twists) =>
    date === undefined
      ? ok({ kind: "dealt", twists, seed })
      : refuse("conflict", twistsWords.dateChoosesTwist({ daily: quote("daily") })),
  );
}
