import { serveJob, setLanguage } from "@tinderbox/engine/play";

addEventListener("message", ({ data: { job, language } }) => {
  setLanguage(language)
    .then(() => serveJob(job, (report) => postMessage(report)))
    // A rejection alone would not reach the page.
    .catch(reportError);
});
