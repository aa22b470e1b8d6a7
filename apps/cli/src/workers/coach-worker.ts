import { parentPort } from "node:worker_threads";
import { serveJob } from "@tinderbox/engine/play";

parentPort?.on("message", (job) => serveJob(job, (report) => parentPort?.postMessage(report)));
