// What is done to the arguments before Commander reads them.
import { plainSigns } from "@tinderbox/engine/play";
import type { Command, Option } from "commander";

export interface CommandLine {
  readonly args: readonly string[];
  /** Taken out of the arguments, since help and errors need it before they are parsed. */
  readonly lang?: string;
}

function optionOf(command: Command, flag: string): Option | undefined {
  return command.options.find(({ long, short }) => flag === long || flag === short);
}

/** Finds --lang, and spells commands and options plainly. Values, such as names and files, stay as typed. */
export function readCommandLine(typed: readonly string[], createProgram: () => Command): CommandLine {
  if (!typed.some((arg) => /^--lang|\P{ASCII}/u.test(arg))) return { args: typed };
  let command = createProgram();
  let lang: string | undefined;
  const args: string[] = [];
  const rest = [...typed];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === "--") return { args: [...args, arg, ...rest], lang };
    // A shell does not split at an input method's space.
    const [first = "", ...others] = arg.split(/\u3000+/);
    const [head = "", value] = first.split(/[=＝](.*)/s);
    const name = plainSigns(head);
    const subcommand = command.commands.find((each) => each.name() === name);
    const option = optionOf(command, name);
    if (!subcommand && !option && !/^(-h|(--)?help)$/.test(name)) {
      args.push(arg);
      continue;
    }
    rest.unshift(...others.filter(Boolean));
    command = subcommand ?? command;
    const next = option?.required && value === undefined ? rest.splice(0, 1) : [];
    const given = value ?? next[0];
    if (name === "--lang" && given !== undefined) lang = given;
    else args.push(value === undefined ? name : `${name}=${value}`, ...next);
  }
  return { args, lang };
}
