// The commands that work on the saved games.

import { type ProgressScene, progressOf } from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { historyLines, statisticsLines } from "../progress-lines.ts";
import { openRun } from "../storage/open-run.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { OPTIONS } from "./help.ts";
import { launch } from "./launch.ts";

function readProgress(io: Io): ProgressScene {
  const run = openRun(io);
  const progress = progressOf(run);
  printLines(io.stderr, [...run.storage.notices.getSnapshot(), ...progress.problems]);
  return progress;
}

export function addSaves(program: Command, io: Io): void {
  program
    .command("history")
    .description(commandHelpWords.history())
    .argument("[id]", commandHelpWords.historyId())
    .addOption(OPTIONS.plain())
    .action((id: string | undefined, _: unknown, self: Command) => {
      if (id !== undefined) return launch(io, self, { id });
      const lines = historyLines(readProgress(io).history, ({ request }) => request.id);
      return printLines(io.stdout, lines);
    });

  program
    .command("stats")
    .description(commandHelpWords.stats())
    .addOption(OPTIONS.json())
    .action(({ json }: { json?: boolean }) => {
      const progress = readProgress(io);
      if (!json) return printLines(io.stdout, statisticsLines(progress.statistics, "#"));
      const { totals } = progress;
      const [daily] = totals.dailies.map(({ played, wins, current, best }) => ({
        played,
        wins,
        current,
        best,
      }));
      const { tallies, ...rest } = totals;
      const [players, duelists] = ["table", "duel"].map((name) =>
        (tallies.find(({ game }) => game === name)?.players ?? []).map(({ isYou: _, ...player }) => player),
      );
      const report = { ...rest, players, duelists, daily };
      printLines(io.stdout, [JSON.stringify(report)]);
    });
}
