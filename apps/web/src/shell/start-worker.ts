import type { StartWorker } from "@tinderbox/engine/play";

export const startWorker: StartWorker = ({ onReport, onCrash }) => {
  const worker = new Worker(new URL("./coach-worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", (event) => onReport(event.data));
  worker.addEventListener("error", onCrash);
  return { send: (job) => worker.postMessage(job), stop: () => worker.terminate() };
};
