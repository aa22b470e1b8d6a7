import { join } from "node:path";
import { Coach } from "@tinderbox/engine/play";

export function createCoach(buildFolder: string): Coach {
  return new Coach(({ onReport, onCrash }) => {
    // Loaded only now, since most plain games never ask the coach.
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const worker = new Worker(join(buildFolder, "coach-worker.js"))
      .on("message", onReport)
      .on("error", onCrash);
    return { send: (job) => worker.postMessage(job), stop: () => void worker.terminate() };
  });
}
