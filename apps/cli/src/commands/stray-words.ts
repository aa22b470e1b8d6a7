import { quote } from "@tinderbox/engine/play";
import type { Command } from "commander";
import { didYouMean } from "../nearest.ts";
import { commandWords } from "../words/command.ts";
import { BadInput } from "./bad-input.ts";

// Not prose: an option.
const EXAMPLE = "--level hard";

/**
 * Commander suggests a near subcommand only for commands with no action of their own, so do it for
 * the others. Call this last: new subcommands would inherit the leave to take stray words.
 */
export function refuseStrayWords(command: Command): void {
  if (command.commands.length === 0) return;
  command.commands.forEach(refuseStrayWords);
  command.allowExcessArguments().hook("preAction", (_, running) => {
    const [word] = command.args;
    if (running !== command || word === undefined) return;
    const names = command.commands.map((subcommand) => subcommand.name());
    const advice =
      didYouMean(word.toLowerCase(), names).trim() || commandWords.optionsHaveNames({ example: EXAMPLE });
    throw new BadInput(
      `${commandWords.noSuchCommand({ command: command.name(), typed: quote(word) })} ${advice}`,
    );
  });
}
