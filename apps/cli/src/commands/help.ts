// Help that several commands share, and the words that Commander puts round it.

import { LANGUAGE_NAMES, listOf, OPTION_VALUES, type Words } from "@tinderbox/engine/play";
import { type Command, Help, type HelpConfiguration, Option } from "commander";
import { hasWide, widthOf } from "../width.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { wrapWide } from "../wrap-wide.ts";

/** Described only when help is printed, since the first list of choices is slow to format. */
class SharedOption extends Option {
  readonly describe: Words;

  constructor(flags: string, describe: Words) {
    super(flags);
    this.describe = describe;
  }
}

const shared = (flags: string, describe: Words) => (): Option => new SharedOption(flags, describe);

const withDefault = (description: string, value: string): string =>
  commandHelpWords.withDefault({ description, value });

export const OPTIONS = {
  level: shared("--level <level>", () => withDefault(listOf(OPTION_VALUES.level, "or"), "classic")),
  grade: shared("--grade <grade>", () => withDefault(listOf(OPTION_VALUES.grade, "or"), "medium")),
  twist: shared("--twist <names>", () =>
    commandHelpWords.twist({ choices: OPTION_VALUES.twist, pair: "mirrors,embers", daily: "daily" }),
  ),
  fireballRules: shared("--rules <rules>", () => listOf(OPTION_VALUES.fireballRules, "or")),
  diceRules: shared("--rules <rules>", () => listOf(OPTION_VALUES.diceRules, "or")),
  oneDie: shared("--one-die <rule>", () => commandHelpWords.oneDie({ choices: OPTION_VALUES.oneDie })),
  scoring: shared("--scoring <way>", () => withDefault(listOf(OPTION_VALUES.scoring, "or"), "sum")),
  size: shared("--size <n>", () => commandHelpWords.size(OPTION_VALUES.size)),
  posts: shared("--posts <n>", () => commandHelpWords.posts(OPTION_VALUES.posts)),
  layout: shared("--layout <cells>", () => commandHelpWords.layout({ example: "C3 F7" })),
  seed: shared("--seed <text>", commandHelpWords.seed),
  new: shared("--new", commandHelpWords.startNew),
  plain: shared("--plain", commandHelpWords.plain),
  lang: shared("--lang <language>", () => commandHelpWords.lang({ choices: Object.keys(LANGUAGE_NAMES) })),
  json: shared("--json", () => commandHelpWords.json({ format: "JSON" })),
} as const;

/** What stands for a value, as "level" does in `--level <level>`. */
const PLACEHOLDERS: Readonly<Record<string, Words>> = {
  board: commandHelpWords.boardPlaceholder,
  cannon: commandHelpWords.cannonPlaceholder,
  cells: commandHelpWords.cellsPlaceholder,
  code: commandHelpWords.codePlaceholder,
  command: commandHelpWords.commandPlaceholder,
  dice: commandHelpWords.dicePlaceholder,
  file: commandHelpWords.filePlaceholder,
  grade: commandHelpWords.gradePlaceholder,
  id: commandHelpWords.idPlaceholder,
  language: commandHelpWords.languagePlaceholder,
  level: commandHelpWords.levelPlaceholder,
  names: commandHelpWords.namesPlaceholder,
  options: commandHelpWords.optionsPlaceholder,
  result: commandHelpWords.resultPlaceholder,
  rule: commandHelpWords.rulePlaceholder,
  rules: commandHelpWords.rulesPlaceholder,
  score: commandHelpWords.scorePlaceholder,
  text: commandHelpWords.textPlaceholder,
  tiles: commandHelpWords.tilesPlaceholder,
  way: commandHelpWords.wayPlaceholder,
  yyyy: commandHelpWords.yearPlaceholder,
  mm: commandHelpWords.monthPlaceholder,
  dd: commandHelpWords.dayPlaceholder,
};

export function placeholderOf(name: string): string {
  return PLACEHOLDERS[name]?.() ?? name;
}

export function withPlaceholders(usage: string): string {
  return usage.replace(/[<[].*?[>\]]/g, (value) => value.replace(/\w+/g, placeholderOf));
}

/** By Commander's own heading, in lower case. */
const HEADINGS: Readonly<Record<string, Words>> = {
  "usage:": commandHelpWords.usageHeading,
  "arguments:": commandHelpWords.argumentsHeading,
  "options:": commandHelpWords.optionsHeading,
  "commands:": commandHelpWords.commandsHeading,
};

const english = new Help();

export const SPOKEN_HELP: HelpConfiguration = {
  displayWidth: widthOf,
  boxWrap: (text, width) => (hasWide(text) ? wrapWide(text, width) : english.boxWrap(text, width)),
  styleTitle: (title) => HEADINGS[title.toLowerCase()]?.() ?? title,
  commandUsage: (command) => withPlaceholders(english.commandUsage(command)),
  subcommandTerm: (command) => withPlaceholders(english.subcommandTerm(command)),
  optionTerm: ({ flags }) => withPlaceholders(flags),
  argumentTerm: (argument) => placeholderOf(argument.name()),
  optionDescription(option) {
    const description = option instanceof SharedOption ? option.describe() : option.description;
    return option.defaultValue === undefined
      ? description
      : withDefault(description, JSON.stringify(option.defaultValue));
  },
};

export function withExamples(command: Command, examples: readonly string[]): Command {
  // Not prose: a command line.
  const lines = examples.map((args) => `  tinderbox ${args}`);
  return command.addHelpText("after", () => ["", commandHelpWords.examplesHeading(), ...lines].join("\n"));
}
