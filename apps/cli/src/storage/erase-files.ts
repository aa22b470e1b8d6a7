// Removes Tinderbox's files from a folder that may hold others. It follows no link, and enters no other folder.

import { type Dirent, readdirSync, readFileSync, rmdirSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  eraseWords,
  gamesNamedIn,
  isOwnKey,
  isOwnText,
  OWN_FOLDERS,
  othersSettingsIn,
  printable,
  type Removal,
} from "@tinderbox/engine/play";

/** A key's file, or a draft or a lock that a crash left beside it. */
const FILE_NAME = /^(.+)\.json(\.\d+|\.lock)?$/;

export function eraseFiles(home: string): Removal {
  const failed: string[] = [];
  const strangers: string[] = [];
  const indexed = new Set<string>();

  function attempt(path: string, work: () => void, harmless: readonly string[] = []): void {
    try {
      work();
    } catch (error) {
      if (!["ENOENT", ...harmless].includes((error as NodeJS.ErrnoException).code ?? "")) failed.push(path);
    }
  }
  const removeIfEmpty = (path: string): void => attempt(path, () => rmdirSync(path), ["ENOTEMPTY", "EEXIST"]);

  function eraseFile(path: string, key: string): void {
    const text = readFileSync(path, "utf8");
    for (const game of gamesNamedIn(key, text)) indexed.add(game);
    if (!indexed.has(key) && !isOwnText(key, text)) return void strangers.push(path);
    const others = key === "settings" ? othersSettingsIn(text) : null;
    if (others === null) unlinkSync(path);
    else writeFileSync(path, others);
  }

  function eraseEntry(folder: string, entry: Dirent): void {
    const path = join(home, folder, entry.name);
    const [, name, leftover] = FILE_NAME.exec(entry.name) ?? [];
    const key = folder === "" ? name : `${folder}/${name}`;
    if (name === undefined || key === undefined || !isOwnKey(key)) return;
    if (entry.isFile()) attempt(path, () => eraseFile(path, key));
    else if (entry.isSymbolicLink()) failed.push(path);
    else if (leftover === ".lock") removeIfEmpty(path);
  }

  function list(folder: string): Dirent[] {
    let entries: Dirent[] = [];
    const path = join(home, folder);
    const read = (): void => {
      entries = readdirSync(path, { withFileTypes: true });
    };
    attempt(path, read, ["ENOTDIR"]);
    return entries;
  }

  const top = list("");
  // The index goes first. It names the games that are too damaged to tell, and must not outlast them.
  for (const folder of new Set(["index", ...OWN_FOLDERS])) {
    const found = top.find(({ name }) => name === folder);
    if (found?.isSymbolicLink()) failed.push(join(home, folder));
    if (!found?.isDirectory()) continue;
    for (const entry of list(folder)) eraseEntry(folder, entry);
    removeIfEmpty(join(home, folder));
  }
  for (const entry of top) eraseEntry("", entry);

  const listed = (heading: (values: { count: number }) => string, paths: readonly string[]): string[] =>
    paths.length === 0
      ? []
      : [heading({ count: paths.length }), ...paths.map((path) => `  ${printable(path)}`)];
  return {
    isWhole: failed.length === 0,
    lines: [...listed(eraseWords.filesStay, failed), ...listed(eraseWords.strangersStay, strangers)],
  };
}
