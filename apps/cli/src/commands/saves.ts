// The commands that work on the saved games.

import { writeFileSync } from "node:fs";
import {
  exportGames,
  importGames,
  MOST_IMPORT_MEGABYTES,
  type ProgressScene,
  printable,
  progressOf,
} from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { historyLines, statisticsLines } from "../progress-lines.ts";
import { openRun } from "../storage/open-run.ts";
import { accept, BadInput } from "./bad-input.ts";
import { OPTIONS, withExamples } from "./help.ts";
import { launch } from "./launch.ts";
import { readText } from "./read-text.ts";

function readProgress(io: Io): ProgressScene {
  const run = openRun(io);
  const progress = progressOf(run);
  printLines(io.stderr, [...run.storage.notices.getSnapshot(), ...progress.problems]);
  return progress;
}

function writeOut(io: Io, file: string | undefined, text: string): void {
  if (file === undefined || file === "-") return void io.stdout.write(text);
  try {
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new BadInput(
      `The file "${printable(file)}" ${code === "EEXIST" ? "exists already; name a new one" : `cannot be written (${code})`}.`,
    );
  }
}

export function addSaves(program: Command, io: Io): void {
  program
    .command("history")
    .description("list past games, or open one")
    .argument("[id]", "a game to review or go on with")
    .option(...OPTIONS.plain)
    .action((id: string | undefined, _: unknown, self: Command) =>
      id === undefined
        ? printLines(
            io.stdout,
            historyLines(readProgress(io).history, ({ request }) => request.id),
          )
        : launch(io, self, { id }),
    );

  program
    .command("stats")
    .description("wins, streaks and scores")
    .option(...OPTIONS.json)
    .action(({ json }: { json?: boolean }) => {
      const { totals, statistics } = readProgress(io);
      const [daily] = totals.dailies.map(({ played, wins, current, best }) => ({
        played,
        wins,
        current,
        best,
      }));
      printLines(io.stdout, json ? [JSON.stringify({ ...totals, daily })] : statisticsLines(statistics, "#"));
    });

  const exporting = program
    .command("export")
    .description("write all saved games as JSON")
    .argument("[file]", "a new file (default: standard output)")
    .action((file: string | undefined) => {
      const { text, missing } = exportGames(openRun(io));
      writeOut(io, file, text);
      if (missing !== null) throw new BadInput(missing);
    });
  withExamples(exporting, ["export games.json"]);

  const importing = program
    .command("import")
    .description("add the games in an export from either app")
    .argument("<file>", '"-" reads standard input')
    .action(async (file: string) => {
      const text = await readText(io, file, MOST_IMPORT_MEGABYTES);
      printLines(io.stdout, [accept(importGames(openRun(io), text))]);
    });
  withExamples(importing, ["import games.json"]);
}
