import { resolve } from "node:path";
import { LATE_PARTS, Run } from "@tinderbox/engine/play";
import envPaths from "env-paths";
import type { Io } from "../io.ts";
import { FileStore } from "./file-store.ts";

export function dataFolder({ env }: Io): string {
  return resolve(env.TINDERBOX_HOME || envPaths("tinderbox", { suffix: "" }).data);
}

/** It need only differ each time, and loading `node:crypto` slows the start. */
export function freshSeed(): string {
  return `${Date.now()} ${Math.random()}`;
}

export function openRun(io: Io): Run {
  return new Run({
    shelf: new FileStore(dataFolder(io)),
    late: LATE_PARTS,
    freshSeed,
    now: () => new Date(),
  });
}
