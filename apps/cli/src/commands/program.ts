import { parseLanguage, printable, setLanguage } from "@tinderbox/engine/play";
import { Command, CommanderError } from "commander";
import { version } from "../../../../package.json";
import { type Io, printLines } from "../io.ts";
import { usualLanguage } from "../language.ts";
import { commandWords } from "../words/command.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { accept, BadInput } from "./bad-input.ts";
import { readCommandLine } from "./command-line.ts";
import { addDuel } from "./duel.ts";
import { addExplain } from "./explain.ts";
import { OPTIONS, SPOKEN_HELP, withExamples } from "./help.ts";
import { launch } from "./launch.ts";
import { addGenerate, addTrace } from "./layouts.ts";
import { addOdds } from "./odds.ts";
import { addDaily, addElimination, addFireball, addLearn, addOpen, addPage } from "./play.ts";
import { addRiddle } from "./riddle.ts";
import { addSaves } from "./saves.ts";
import { addSolve } from "./solve.ts";
import { refuseStrayWords } from "./stray-words.ts";
import { addTransfer } from "./transfer.ts";
import { usageErrorLines } from "./usage-errors.ts";
import { addWeb } from "./web.ts";

/** For help, and for the error when its value is missing. `readCommandLine` takes the value. */
function addLang(command: Command): void {
  command.addOption(OPTIONS.lang()).commands.forEach(addLang);
}

function createProgram(io: Io): Command {
  const program = new Command("tinderbox")
    .description(commandHelpWords.program())
    .version(version, "-v, --version", commandHelpWords.version())
    .helpOption("-h, --help", commandHelpWords.help())
    // Not prose: a command.
    .helpCommand("help [command]", commandHelpWords.helpCommand())
    // Keeps `fireball --size` and `fireball trace --size` apart.
    .enablePositionalOptions()
    .exitOverride()
    .configureHelp(SPOKEN_HELP)
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      outputError: (text, write) => write(`${usageErrorLines(text).map(printable).join("\n")}\n`),
    });

  const fireball = addFireball(program, io);
  addTrace(fireball, io);
  addGenerate(fireball, io);
  addSolve(fireball, io);
  addExplain(fireball, io);
  addOdds(addElimination(program, io), io);
  addPage(program, io, "table", commandHelpWords.table());
  addDuel(program, io);
  addRiddle(program, io);
  addDaily(program, io);
  addPage(program, io, "calendar", commandHelpWords.calendar());
  addLearn(program, io);
  addOpen(program, io);
  addWeb(program, io);
  addSaves(program, io);
  addTransfer(program, io);
  program.addOption(OPTIONS.plain()).action(() => launch(io, program, { screen: "menu" }));
  addLang(program);
  refuseStrayWords(program);
  return withExamples(program, [
    "learn",
    "riddle --date today",
    "fireball --level hard --seed 7",
    'duel --players "Red,amateur"',
    "elimination --plain",
    'fireball trace --layout "C3 F7" left-2',
    "daily",
    "web",
  ]);
}

/** Runs one command line, and returns its exit status. */
export async function runCommand(typed: readonly string[], io: Io): Promise<number> {
  await setLanguage(usualLanguage(io));
  try {
    const { args, lang } = readCommandLine(typed, () => createProgram(io));
    if (lang !== undefined) await setLanguage(accept(parseLanguage(lang)));
    await createProgram(io).parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (!(error instanceof BadInput)) throw error;
    printLines(io.stderr, [commandWords.error({ problem: error.message })]);
    return 1;
  }
}
