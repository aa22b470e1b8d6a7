import { setImmediate } from "node:timers/promises";
import type { DrawnReport, Result } from "@tinderbox/engine/play";
import { type Io, printLines } from "../io.ts";
import { drawScene } from "../plain/board.ts";
import { accept } from "./bad-input.ts";

/** Prints each as soon as it is ready, with a blank line between drawings. */
export async function printReports(
  io: Io,
  reports: Iterable<Result<DrawnReport>>,
  asJson = false,
): Promise<void> {
  let gap: string[] = [];
  for (const report of reports) {
    const { json, above, board, path, below } = accept(report);
    printLines(
      io.stdout,
      asJson ? [JSON.stringify(json)] : [...gap, ...above, ...drawScene(board(), path), ...below],
    );
    gap = [""];
    // Lets a closed pipe be noticed.
    await setImmediate();
  }
}
