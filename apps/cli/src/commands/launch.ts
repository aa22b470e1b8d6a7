import { join } from "node:path";
import {
  Coach,
  currentLanguage,
  type OpenRequest,
  printable,
  type Run,
  startInlineWorker,
} from "@tinderbox/engine/play";
import type { Command } from "commander";
import type { AppContext } from "../app-context.ts";
import { type Destination, dealFromBook, destinationOf, needsBook, type Page } from "../destination.ts";
import type { Io } from "../io.ts";
import { languageFor } from "../language.ts";
import { playPlain } from "../plain/play.ts";
import { eraseFiles } from "../storage/erase-files.ts";
import { dataFolder, openRun } from "../storage/open-run.ts";
import { BadInput } from "./bad-input.ts";

export function createCoach(buildFolder: string): Coach {
  return new Coach(({ onReport, onCrash }) => {
    // Loaded only now, since most plain games never ask the coach.
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const worker = new Worker(join(buildFolder, "coach-worker.js"))
      .on("message", onReport)
      .on("error", onCrash);
    return {
      send: (job) => worker.postMessage({ job, language: currentLanguage() }),
      stop: () => void worker.terminate(),
    };
  });
}

export function isPlain({ stdin, stdout, env }: Io, command: Command): boolean {
  return command.optsWithGlobals().plain || !stdin.isTTY || !stdout.isTTY || env.TERM === "dumb";
}

/** Opens a page or a game, full-screen if the terminal and the player allow it. */
export async function launch(
  io: Io,
  command: Command,
  wanted: Page | OpenRequest | ((run: Run) => Destination),
): Promise<void> {
  const { stdin, env } = io;
  // It has a coach of its own, so that leaving never waits for a riddle that nobody has asked for.
  const aheadCoach = createCoach(io.buildFolder);
  function startRun(): Run {
    const run = openRun(io);
    if (stdin.isTTY) run.dealAheadWith(aheadCoach);
    return run;
  }
  const run = startRun();
  let destination = typeof wanted === "function" ? wanted(run) : destinationOf(run, wanted);
  if ("job" in destination && needsBook(destination)) destination = await dealFromBook(destination);
  if ("kind" in destination && destination.kind === "refusal") throw new BadInput(destination.message);
  const site = printable(env.TINDERBOX_SITE ?? "").replace(/#.*/, "");
  const context: AppContext = {
    run,
    // Piped input has no player to keep waiting, and most answers take less time than starting a worker.
    coach: stdin.isTTY ? createCoach(io.buildFolder) : new Coach(startInlineWorker),
    dataFolder: printable(dataFolder(io)),
    exportFolder: ".",
    eraseFiles: () => eraseFiles(dataFolder(io)),
    startRun,
    languageFor: (setting) => languageFor(io, setting),
    site,
  };
  try {
    if (isPlain(io, command)) {
      await playPlain(io, context, destination);
    } else {
      // There is a real terminal here, and Ink's colours would take CI for a log file.
      delete process.env.CI;
      // Ink takes longer to load than any other command takes to run.
      const { playFullScreen } = await import("../terminal/full-screen.tsx");
      await playFullScreen(context, destination);
    }
    // A game that has only just ended is still getting its par.
    await context.coach.whenIdle();
  } finally {
    context.coach.close();
    aheadCoach.close();
  }
}
