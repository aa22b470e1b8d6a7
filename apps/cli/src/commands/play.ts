import { DEFAULT_ROUNDS, type DiceOptions, type FireballOptions, ROUND_COUNTS } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Io } from "../io.ts";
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
    .description("fire cannons and deduce the hidden posts")
    .option(...OPTIONS.level)
    .option(...OPTIONS.fireballRules)
    .option(...OPTIONS.size)
    .option(...OPTIONS.posts)
    .option("--shots <n>", "the shot limit; a custom board has none without it")
    .option(...OPTIONS.seed)
    .option(...OPTIONS.layout)
    .option("--tutorial", "show the posts and each ball's path")
    .option(...OPTIONS.new)
    .option(...OPTIONS.plain)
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
    .description("two dice, twelve tiles, lowest score wins")
    .option(...OPTIONS.diceRules)
    .option(...OPTIONS.oneDie)
    .option(...OPTIONS.scoring)
    .option("--players <names>", 'play at a table, such as "Red,Blue,computer"; a seat can also be "novice"')
    .option(
      "--rounds <n>",
      `a table's rounds, ${ROUND_COUNTS.min} to ${ROUND_COUNTS.max} (default: ${DEFAULT_ROUNDS})`,
    )
    .option(...OPTIONS.seed)
    .option("--rolls <dice>", 'the first rolls, such as "4 3,2 5"')
    .option(...OPTIONS.new)
    .option(...OPTIONS.plain)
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
    .description("today's Fireball, the same for everyone")
    .option("--date <yyyy-mm-dd>", "another day's; a past day adds to no streak")
    .option("--new", "play it again, as practice")
    .option(...OPTIONS.plain)
    .action((options: { date?: string; new?: boolean }, self: Command) =>
      launch(io, self, { game: "fireball", date: options.date ?? "today", isNew: options.new }),
    );
}

export function addLearn(program: Command, io: Io): void {
  const command = program
    .command("learn")
    .description("the course, the tutorial and the rules")
    .argument("[board]", "a board of the course, such as one-turn-1")
    .option(...OPTIONS.plain)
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
    .option(...OPTIONS.plain)
    .action((_: unknown, self: Command) => launch(io, self, { screen }));
}

export function addOpen(program: Command, io: Io): void {
  program
    .command("open")
    .description("play a shared puzzle, or look at a shared game")
    .argument("<code...>", "a share code, or a link or a whole message that holds one")
    .option(...OPTIONS.plain)
    .action((pieces: string[], _: unknown, self: Command) => launch(io, self, { code: pieces.join(" ") }));
}
