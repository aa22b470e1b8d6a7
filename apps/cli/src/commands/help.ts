// Help text that several commands share.
import { OPTION_VALUES } from "@tinderbox/engine/play";
import type { Command } from "commander";

export const OPTIONS = {
  level: ["--level <level>", `${OPTION_VALUES.level} (default: classic)`],
  fireballRules: ["--rules <rules>", OPTION_VALUES.fireballRules],
  diceRules: ["--rules <rules>", OPTION_VALUES.diceRules],
  oneDie: ["--one-die <rule>", `when one die may be thrown: ${OPTION_VALUES.oneDie}`],
  scoring: ["--scoring <way>", `${OPTION_VALUES.scoring} (default: sum)`],
  size: ["--size <n>", `the board's side, ${OPTION_VALUES.size}`],
  posts: ["--posts <n>", `how many posts, ${OPTION_VALUES.posts}; a range such as 3-6 hides the number`],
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
