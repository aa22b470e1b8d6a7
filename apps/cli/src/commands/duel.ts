import { DEFAULT_DUEL_PLAYERS, type Run } from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { Destination } from "../destination.ts";
import type { Io } from "../io.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { OPTIONS, withExamples } from "./help.ts";
import { isPlain, launch } from "./launch.ts";

interface Options {
  readonly players?: string;
  readonly level?: string;
  readonly seed?: string;
  readonly new?: boolean;
}

/** With no option and no duel to go on with, the form asks who plays, unless that would stall a script. */
function openDuel(run: Run, { players, level, seed, new: isNew }: Options, hasForm: boolean): Destination {
  const request = { game: "duel", players, level, seed, isNew } as const;
  const opening = run.open(request);
  if (opening.kind !== "refusal" || opening.reason !== "no-match") return opening;
  return hasForm ? { screen: "duel" } : run.open({ ...request, players: DEFAULT_DUEL_PLAYERS });
}

export function addDuel(program: Command, io: Io): void {
  const command = program
    .command("duel")
    .description(commandHelpWords.duel())
    .option(
      "--players <names>",
      commandHelpWords.duelPlayers({ novice: "novice", amateur: "amateur", computer: "computer" }),
    )
    .addOption(OPTIONS.level())
    .addOption(OPTIONS.seed())
    .addOption(OPTIONS.new())
    .addOption(OPTIONS.plain())
    .action((options: Options, self: Command) =>
      launch(io, self, (run) => openDuel(run, options, !isPlain(io, self))),
    );
  withExamples(command, [
    "duel",
    'duel --players "Red,Blue" --level easy',
    'duel --players "novice,computer" --plain',
  ]);
}
