import { DICE_RULES_NAMES, ONE_DIE_RULES, SCORINGS } from "../../dice/rule-sets.ts";
import { LEVEL_NAMES, POST_COUNTS, SIZES } from "../../fireball/levels.ts";
import { GRADE_NAMES } from "../../fireball/riddles/grades.ts";
import { FIREBALL_RULES_NAMES } from "../../fireball/rule-sets.ts";
import { TWISTS } from "../../fireball/twists/twists.ts";

/** What each option of a command may be. */
export const OPTION_VALUES = {
  level: LEVEL_NAMES,
  grade: GRADE_NAMES,
  twist: TWISTS,
  fireballRules: FIREBALL_RULES_NAMES,
  diceRules: DICE_RULES_NAMES,
  oneDie: ONE_DIE_RULES,
  scoring: SCORINGS,
  size: SIZES,
  posts: POST_COUNTS,
} as const;
