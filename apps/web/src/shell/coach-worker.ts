import { serveJob } from "@tinderbox/engine/play";

addEventListener("message", (event) => serveJob(event.data, (report) => postMessage(report)));
