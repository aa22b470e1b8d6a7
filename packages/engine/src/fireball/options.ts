import { ifGiven, parseName, parseWholeNumber } from "../core/reading.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { boardRulesWords } from "../words/board-rules.ts";
import { readingWords } from "../words/reading.ts";
import type { Cell } from "./geometry.ts";
import { LEVEL_NAMES, LEVELS, type Setting, SHOT_LIMITS, SIZES, settingOf } from "./levels.ts";
import { parseLayout, parsePostCount } from "./parse.ts";
import { allowsPosts, isRange, type PostCount, writePostCount } from "./post-count.ts";
import { FIREBALL_RULES, FIREBALL_RULES_NAMES } from "./rule-sets.ts";

export const FIREBALL_OPTION_NAMES = ["level", "rules", "size", "posts", "shots", "seed", "layout"] as const;

/** A command's options or an address's query, as typed. */
export type FireballOptions = { readonly [Name in (typeof FIREBALL_OPTION_NAMES)[number]]?: string } & {
  readonly tutorial?: boolean;
};

export interface FireballRequest {
  readonly setting: Setting;
  readonly seed: string | undefined;
  readonly layout: readonly Cell[] | undefined;
  readonly kind: "standard" | "tutorial";
}

/** A level's range outlasts a layout, and keeps its weights if it is typed again. */
function choosePostCount(ofLevel: PostCount, typed?: PostCount, layout?: readonly Cell[]): PostCount {
  if (typed !== undefined) return writePostCount(typed) === writePostCount(ofLevel) ? ofLevel : typed;
  return layout === undefined || isRange(ofLevel) ? ofLevel : layout.length;
}

/** A level supplies whatever is not given. Without one, a size, posts or a layout make a custom board. */
export function parseFireballOptions(options: FireballOptions): Result<FireballRequest> {
  const rules = parseName(readingWords.badRules, options.rules ?? "fireball", FIREBALL_RULES_NAMES);
  if (!rules.ok) return rules;
  const level = ifGiven(options.level, (text) => parseName(readingWords.badLevel, text, LEVEL_NAMES));
  if (!level.ok) return level;
  const size = ifGiven(options.size, (text) => parseWholeNumber(readingWords.badSize, text, SIZES));
  if (!size.ok) return size;
  const posts = ifGiven(options.posts, (text) => parsePostCount(text));
  if (!posts.ok) return posts;
  const shots = ifGiven(options.shots, (text) => parseWholeNumber(readingWords.badShots, text, SHOT_LIMITS));
  if (!shots.ok) return shots;

  const { isScored, defaultSize } = FIREBALL_RULES[rules.value];
  if (isScored && shots.value !== undefined) {
    return refuse("conflict", boardRulesWords.noShotLimit({ rules: FIREBALL_RULES[rules.value].title }));
  }
  const isCustom = [options.size, options.posts, options.layout].some((given) => given !== undefined);
  const base: Setting =
    level.value === undefined && (isCustom || isScored)
      ? { rules: rules.value, size: defaultSize, postCount: LEVELS.classic.postCount, shotLimit: null }
      : settingOf(level.value ?? "classic", rules.value);

  const layout = ifGiven(options.layout, (text) => parseLayout(text, size.value ?? base.size));
  if (!layout.ok) return layout;
  const postCount = choosePostCount(base.postCount, posts.value, layout.value);
  if (layout.value !== undefined && !allowsPosts(postCount, layout.value.length)) {
    const count = layout.value.length;
    return refuse(
      "conflict",
      isRange(postCount)
        ? boardRulesWords.layoutOutOfRange({ count, ...postCount })
        : boardRulesWords.layoutHasOtherCount({ count, wanted: postCount }),
    );
  }
  return ok({
    setting: { ...base, size: size.value ?? base.size, postCount, shotLimit: shots.value ?? base.shotLimit },
    seed: options.seed,
    layout: layout.value,
    kind: options.tutorial ? "tutorial" : "standard",
  });
}

/** The tutorial that the menus offer: a small board, and no shot limit. */
export const TUTORIAL_OPTIONS = { size: "8", posts: "3", tutorial: true } as const satisfies FireballOptions;
