import { DEFAULT_ROUNDS, type DiceOptions, type FireballOptions, ROUND_COUNTS } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { accept } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";
import { launch } from "./launch.ts";

/** A seed, a layout or rolls imply `--new`, so that a script plays the same game each time that it runs. */
function impliesNew(options: { new?: boolean; seed?: string; layout?: string; rolls?: string }): boolean {
  return [options.new, options.seed, options.layout, options.rolls].some((given) => given !== undefined);
}

export function addFireball(program: Command, io: Io): Command {
  const command = program
    .command("fireball")
    .description(commandHelpWords.fireball())
    .addOption(OPTIONS.level())
    .addOption(OPTIONS.fireballRules())
    .addOption(OPTIONS.size())
    .addOption(OPTIONS.posts())
    .option("--shots <n>", commandHelpWords.shots())
    .addOption(OPTIONS.seed())
    .addOption(OPTIONS.layout())
    .option("--tutorial", commandHelpWords.tutorial())
    .addOption(OPTIONS.new())
    .addOption(OPTIONS.plain())
    .action((options: FireballOptions, self: Command) =>
      launch(io, self, { ...options, game: "fireball", isNew: impliesNew(options) }),
    );
  return withExamples(command, [
    "fireball --level easy",
    "fireball --size 12 --posts 6 --shots 30",
    "fireball --size 8 --posts 2-5",
  ]);
}

type EliminationOptions = DiceOptions & {
  readonly players?: string;
  readonly rounds?: string;
  readonly new?: boolean;
};

export function addElimination(program: Command, io: Io): Command {
  const command = program
    .command("elimination")
    .description(commandHelpWords.elimination())
    .addOption(OPTIONS.diceRules())
    .addOption(OPTIONS.oneDie())
    .addOption(OPTIONS.scoring())
    .option("--players <names>", commandHelpWords.tablePlayers({ computer: "computer", novice: "novice" }))
    .option("--rounds <n>", commandHelpWords.rounds({ ...ROUND_COUNTS, usual: DEFAULT_ROUNDS }))
    .addOption(OPTIONS.seed())
    .option("--rolls <dice>", commandHelpWords.rolls())
    .addOption(OPTIONS.new())
    .addOption(OPTIONS.plain())
    .action((options: EliminationOptions, self: Command) =>
      launch(io, self, {
        ...options,
        game: "elimination",
        isNew: options.players === undefined ? impliesNew(options) : options.new,
      }),
    );
  return withExamples(command, [
    "elimination --rules shut-the-box",
    'elimination --players "Red,Blue,computer"',
    'elimination --plain --rolls "4 3,2 5"',
  ]);
}

export function addDaily(program: Command, io: Io): void {
  program
    .command("daily")
    .description(commandHelpWords.daily())
    .option("--date <yyyy-mm-dd>", commandHelpWords.dailyDate())
    .option("--new", commandHelpWords.dailyAgain())
    .addOption(OPTIONS.plain())
    .action((options: { date?: string; new?: boolean }, self: Command) =>
      launch(io, self, { game: "fireball", date: options.date ?? "today", isNew: options.new }),
    );
}

export function addLearn(program: Command, io: Io): void {
  const command = program
    .command("learn")
    .description(commandHelpWords.learn())
    .argument("[board]", commandHelpWords.learnBoard({ example: "one-turn-1" }))
    .addOption(OPTIONS.plain())
    .action(async (board: string | undefined, _: unknown, self: Command) => {
      if (board === undefined) return launch(io, self, { screen: "learn" });
      const { findLesson } = await import("../course.ts");
      return launch(io, self, { screen: "lesson", id: accept(findLesson(board)).id });
    });
  withExamples(command, ["learn", "learn two-turns-3"]);
}

/** A command that only opens the page of its name. */
export function addPage(program: Command, io: Io, screen: "table" | "calendar", description: string): void {
  program
    .command(screen)
    .description(description)
    .addOption(OPTIONS.plain())
    .action((_: unknown, self: Command) => launch(io, self, { screen }));
}

export function addOpen(program: Command, io: Io): void {
  program
    .command("open")
    .description(commandHelpWords.open())
    .argument("<code...>", commandHelpWords.openCode())
    .addOption(OPTIONS.plain())
    .action((pieces: string[], _: unknown, self: Command) => launch(io, self, { code: pieces.join(" ") }));
}
