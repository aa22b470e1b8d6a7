// Commander has no way to translate its errors, so each is recognised here and said again.
import { commandWords } from "../words/command.ts";
import { placeholderOf, withPlaceholders } from "./help.ts";

const ERRORS: readonly (readonly [RegExp, (...parts: string[]) => string])[] = [
  [/^unknown option '(.*)'$/s, (option) => commandWords.unknownOption({ option })],
  [
    /^missing required argument '(.*)'$/,
    (name) => commandWords.missingArgument({ name: placeholderOf(name) }),
  ],
  [
    /^option '(.*)' argument missing$/,
    (flags) => commandWords.missingValue({ option: withPlaceholders(flags) }),
  ],
  [
    /^required option '(.*)' not specified$/,
    (flags) => commandWords.missingOption({ option: withPlaceholders(flags) }),
  ],
  [
    /^too many arguments for '(.*)'\D+(\d+)\D+(\d+)\.$/,
    (command, expected, given) =>
      commandWords.tooManyArguments({ command, expected: Number(expected), given: Number(given) }),
  ],
];

function problemOf(english: string): string {
  for (const [pattern, say] of ERRORS) {
    const found = pattern.exec(english);
    if (found) return say(...found.slice(1));
  }
  return english;
}

export function usageErrorLines(english: string): string[] {
  const [, problem = english, near] =
    /^error: (.*?)(?:\n\(Did you mean (?:one of )?(.*)\?\))?\n$/s.exec(english) ?? [];
  const error = commandWords.error({ problem: problemOf(problem) });
  if (near === undefined) return [error];
  return [
    error,
    near.includes(",")
      ? commandWords.nearOptions({ options: near })
      : commandWords.nearOption({ option: near }),
  ];
}
