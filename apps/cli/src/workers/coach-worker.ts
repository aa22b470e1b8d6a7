import { parentPort, workerData } from "node:worker_threads";
import { serveJob, setLanguage } from "@tinderbox/engine/play";

await setLanguage(workerData.language);
parentPort?.on("message", (job) => serveJob(job, (report) => parentPort?.postMessage(report)));
