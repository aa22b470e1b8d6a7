// The one choice of a riddle: a grade or a twist. Every front end shows it.

import { groupBy } from "../../core/collections.ts";
import { lowestOf } from "../../core/numbers.ts";
import { GRADE_NAMES, GRADES } from "../../fireball/riddles/grades.ts";
import { kindOfTwists, nameTwists } from "../../fireball/twists/names.ts";
import { TWIST_KINDS } from "../../fireball/twists/twists.ts";
import { compareEntries } from "../../saves/game-entry.ts";
import { thoseThatCount } from "../../saves/ranking.ts";
import { describeTime } from "../../saves/results.ts";
import { namesWords } from "../../words/names.ts";
import { riddleChoiceWords } from "../../words/riddle-choice.ts";
import { RIDDLE } from "../games/riddle/definition.ts";
import { TWIST } from "../games/twist/definition.ts";
import { begunGameOf } from "../open/options.ts";
import type { GameRequest } from "../open.ts";
import type { Run } from "../run.ts";
import type { PlayDefinition } from "../session/definition.ts";

interface RiddleKind {
  /** What plain mode takes for it, such as "hard-riddle" or "mirrors-embers". */
  readonly id: string;
  /** As a game's summary has it. */
  readonly kind: string;
  readonly definition: PlayDefinition;
  readonly request: GameRequest;
  describe(): { readonly title: string; readonly detail: string };
}

export const RIDDLE_KINDS: readonly RiddleKind[] = [
  ...GRADE_NAMES.map(
    (grade): RiddleKind => ({
      id: `${grade}-riddle`,
      kind: grade,
      definition: RIDDLE,
      request: { game: "riddle", grade },
      describe: () => ({
        title: namesWords.grade({ grade }),
        detail: riddleChoiceWords.grade({ size: GRADES[grade].size, count: GRADES[grade].postCount }),
      }),
    }),
  ),
  ...TWIST_KINDS.map(
    (twists): RiddleKind => ({
      id: twists.join("-"),
      kind: kindOfTwists(twists),
      definition: TWIST,
      request: { game: "twist", twist: twists.join() },
      describe: () => ({
        title: nameTwists(twists),
        detail: riddleChoiceWords.twist({ twist: twists.length > 1 ? "other" : (twists[0] ?? "other") }),
      }),
    }),
  ),
];

export interface RiddleChoice extends Pick<RiddleKind, "id" | "request"> {
  readonly title: string;
  readonly detail: string;
  /** Such as "Go on · Best 2:41". It is empty for a kind that is neither begun nor timed. */
  readonly note: string;
  readonly isTwist: boolean;
  /** True of one: the first that is begun, or else the kind that was finished last, or else the easiest. */
  readonly isOffered: boolean;
}

/** With `isNew`, each choice deals another riddle, even if one of its kind is begun. */
export function riddleChoicesOf({ saves, matches }: Run, isNew = false): RiddleChoice[] {
  const finished = [RIDDLE, TWIST]
    .flatMap(({ name }) => saves.entries(name).entries)
    .filter(({ isOver }) => isOver);
  const counted = groupBy(thoseThatCount(finished), ({ kind }) => kind ?? "");
  const begun = RIDDLE_KINDS.filter(
    ({ definition, request }) => !isNew && begunGameOf(matches, definition, request),
  );
  // The calendar chooses a daily's kind, so it says nothing of the player's taste.
  const last = finished
    .filter(({ daily }) => daily === null)
    .sort(compareEntries)
    .at(-1);
  const offered = begun[0] ?? RIDDLE_KINDS.find(({ kind }) => kind === last?.kind) ?? RIDDLE_KINDS[0];
  return RIDDLE_KINDS.map((each) => {
    const best = lowestOf(counted.get(each.kind)?.flatMap(({ winningTime }) => winningTime ?? []) ?? []);
    const notes = [
      ...(begun.includes(each) ? [riddleChoiceWords.begun()] : []),
      ...(best !== null ? [riddleChoiceWords.best({ time: describeTime(best) })] : []),
    ];
    return {
      ...each.describe(),
      id: each.id,
      request: { ...each.request, isNew },
      note: notes.join(" · "),
      isTwist: each.definition !== RIDDLE,
      isOffered: each === offered,
    };
  });
}
