import { type Job, serveJob } from "@tinderbox/engine/play";

addEventListener("message", (event: MessageEvent<Job>) =>
  serveJob(event.data, (report) => postMessage(report)),
);
