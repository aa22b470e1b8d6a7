// The commands that carry saved games to another device.

import { setImmediate } from "node:timers/promises";
import { TransferController } from "@tinderbox/engine/play";
import type { Command } from "commander";
import { type Io, printLines } from "../io.ts";
import { writeNewFile } from "../storage/new-file.ts";
import { openRun } from "../storage/open-run.ts";
import { commandHelpWords } from "../words/command-help.ts";
import { BadInput } from "./bad-input.ts";
import { withExamples } from "./help.ts";
import { readText } from "./read-text.ts";

const CLEAR_LINE = "\r\x1b[K";

/** It shows its progress: in one line on a terminal, and elsewhere as a line for each task. */
function openTransfer(io: Io): TransferController {
  const transfer = new TransferController(openRun(io), setImmediate);
  const canRedraw = "isTTY" in io.stderr && io.stderr.isTTY === true && io.env.TERM !== "dumb";
  let shownTask: string | undefined;
  transfer.subscribe(() => {
    const { progress } = transfer.getSnapshot();
    if (canRedraw && (progress || shownTask)) io.stderr.write(CLEAR_LINE + (progress?.text ?? ""));
    else if (progress && progress.task !== shownTask) printLines(io.stderr, [`${progress.task}...`]);
    shownTask = progress?.task;
  });
  return transfer;
}

/** Throws bad news. */
function goodNewsOf(transfer: TransferController): string[] {
  const { report } = transfer.getSnapshot();
  if (report?.isGood === false) throw new BadInput(report.text);
  return report === null ? [] : [report.text];
}

export function addTransfer(program: Command, io: Io): void {
  const exporting = program
    .command("export")
    .description(commandHelpWords.exportGames({ format: "JSON" }))
    .argument("[file]", commandHelpWords.exportFile())
    .action(async (file: string | undefined) => {
      const transfer = openTransfer(io);
      const text = await transfer.export();
      const isPiped = file === undefined || file === "-";
      if (isPiped) io.stdout.write(text);
      else writeNewFile(file, text);
      const news = goodNewsOf(transfer);
      if (!isPiped) printLines(io.stdout, news);
    });
  withExamples(exporting, ["export games.json"]);

  const importing = program
    .command("import")
    .description(commandHelpWords.importGames())
    .argument("<file>", commandHelpWords.importFile())
    .action(async (file: string) => {
      const transfer = openTransfer(io);
      await transfer.import(await readText(io, file, transfer.mostMegabytes));
      printLines(io.stdout, goodNewsOf(transfer));
    });
  withExamples(importing, ["import games.json"]);
}
