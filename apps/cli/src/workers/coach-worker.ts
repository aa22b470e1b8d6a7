import { parentPort } from "node:worker_threads";
import { serveJob, setLanguage } from "@tinderbox/engine/play";

parentPort?.on("message", async ({ job, language }) => {
  await setLanguage(language);
  serveJob(job, (report) => parentPort?.postMessage(report));
});
