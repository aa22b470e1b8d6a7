import { parentPort } from "node:worker_threads";
import { type Job, serveJob } from "@tinderbox/engine/play";

parentPort?.on("message", (job: Job) => serveJob(job, (report) => parentPort?.postMessage(report)));
