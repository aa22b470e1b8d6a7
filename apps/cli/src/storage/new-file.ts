import { lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "@tinderbox/engine/play";
import { BadInput } from "../commands/bad-input.ts";
import { commandWords } from "../words/command.ts";

/** The file appears whole or not at all, so that a failure leaves nothing that looks like a backup. */
export function writeNewFile(file: string, text: string): void {
  const draft = `${file}.${process.pid}.part`;
  const name = printable(file);
  try {
    if (lstatSync(file, { throwIfNoEntry: false })) throw new BadInput(commandWords.fileExists({ name }));
    try {
      writeFileSync(draft, text, { flush: true });
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === undefined || error instanceof BadInput
      ? error
      : new BadInput(commandWords.fileNotWritten({ name, code }));
  }
}

/** A path in `folder` that is free: NAME.json, or else NAME-2.json and so on. */
export function freePath(folder: string, name: string): string {
  for (let number = 1; ; number++) {
    const path = join(folder, number === 1 ? `${name}.json` : `${name}-${number}.json`);
    if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  }
}
