import { listOf } from "../../core/phrases.ts";
import { DICE_RULES_NAMES, ONE_DIE_RULES, SCORINGS } from "../../dice/rule-sets.ts";
import { LEVEL_NAMES, POST_COUNTS, SIZES } from "../../fireball/levels.ts";
import { GRADE_NAMES } from "../../fireball/riddles/grades.ts";
import { FIREBALL_RULES_NAMES } from "../../fireball/rule-sets.ts";

/** What each option may be, in words for a command's help. */
export const OPTION_VALUES = {
  level: listOf(LEVEL_NAMES, "or"),
  grade: listOf(GRADE_NAMES, "or"),
  fireballRules: listOf(FIREBALL_RULES_NAMES, "or"),
  diceRules: listOf(DICE_RULES_NAMES, "or"),
  oneDie: listOf(ONE_DIE_RULES, "or"),
  scoring: listOf(SCORINGS, "or"),
  size: `${SIZES.min} to ${SIZES.max}`,
  posts: `${POST_COUNTS.min} to ${POST_COUNTS.max}`,
} as const;
