// The form for a board of the player's own size.

import { parseName } from "../../core/reading.ts";
import { andThen, mapResult, type Result } from "../../core/result.ts";
import { POST_COUNTS, type Setting, SIZES } from "../../fireball/levels.ts";
import { parseFireballOptions } from "../../fireball/options.ts";
import { writePostCount } from "../../fireball/post-count.ts";
import { FIREBALL_RULES, FIREBALL_RULES_NAMES } from "../../fireball/rule-sets.ts";
import { boardSetupWords } from "../../words/board-setup.ts";
import { readingWords } from "../../words/reading.ts";
import type { SetupRequest } from "./choices.ts";

/** As typed. */
export type CustomBoard = Readonly<Record<"size" | "posts" | "shots" | "rules", string>>;

export interface CustomField {
  readonly name: keyof CustomBoard;
  readonly label: string;
  readonly value: string;
  /** What a blank means. */
  readonly placeholder?: string;
  /** What else may be typed, which takes more keys than digits. */
  readonly note?: string;
  /** Missing where a number is typed. */
  readonly options?: readonly { readonly value: string; readonly title: string }[];
}

export function customBoardLike({ size, postCount, rules }: Omit<Setting, "shotLimit">): CustomBoard {
  return { size: `${size}`, posts: writePostCount(postCount), shots: "", rules };
}

export function fieldsOf({ size, posts, shots, rules }: CustomBoard): CustomField[] {
  const options = FIREBALL_RULES_NAMES.map((value) => ({ value, title: FIREBALL_RULES[value].title }));
  return [
    { name: "size", label: boardSetupWords.size(SIZES), value: size },
    {
      name: "posts",
      label: boardSetupWords.posts(POST_COUNTS),
      value: posts,
      note: boardSetupWords.postsNote(),
    },
    { name: "shots", label: boardSetupWords.shots(), value: shots, placeholder: boardSetupWords.noLimit() },
    { name: "rules", label: boardSetupWords.rules(), value: rules, options },
  ];
}

export function requestOf(board: CustomBoard): Result<SetupRequest> {
  return andThen(parseName(readingWords.badRules, board.rules, FIREBALL_RULES_NAMES), (rules) => {
    const options = {
      // Without a size this could be taken for the classic level, which has a shot limit.
      size: board.size.trim() || `${FIREBALL_RULES[rules].defaultSize}`,
      posts: board.posts.trim() || undefined,
      shots: board.shots.trim() || undefined,
      rules,
    };
    return mapResult(parseFireballOptions(options), () => ({ game: "fireball", ...options }));
  });
}
