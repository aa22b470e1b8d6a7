// Help text that several commands share.
import {
  DICE_RULES_NAMES,
  FIREBALL_RULES_NAMES,
  LEVEL_NAMES,
  listOf,
  ONE_DIE_RULES,
  POST_COUNTS,
  SCORINGS,
  SIZES,
} from "@tinderbox/engine/play";
import type { Command } from "commander";

export const OPTIONS = {
  level: ["--level <level>", `${listOf(LEVEL_NAMES, "or")} (default: classic)`],
  fireballRules: ["--rules <rules>", listOf(FIREBALL_RULES_NAMES, "or")],
  diceRules: ["--rules <rules>", listOf(DICE_RULES_NAMES, "or")],
  oneDie: ["--one-die <rule>", `when one die may be thrown: ${listOf(ONE_DIE_RULES, "or")}`],
  scoring: ["--scoring <way>", `${listOf(SCORINGS, "or")} (default: sum)`],
  size: ["--size <n>", `the board's side, ${SIZES.min} to ${SIZES.max}`],
  posts: ["--posts <n>", `how many posts, ${POST_COUNTS.min} to ${POST_COUNTS.max}`],
  layout: ["--layout <cells>", 'where the posts are, such as "C3 F7"'],
  seed: ["--seed <text>", "any text; the same seed deals the same game"],
  new: ["--new", "start another game instead of resuming"],
  plain: ["--plain", "line by line, for screen readers, pipes and logs"],
  json: ["--json", "print one JSON object a line"],
} as const;

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((args) => `  tinderbox ${args}`).join("\n")}`,
  );
}
