import { parentPort } from "node:worker_threads";
import { setLanguage } from "@tinderbox/engine/play";
import { type SharedWork, solveNext } from "./solve-share.ts";

parentPort?.once("message", async (work: SharedWork) => {
  await setLanguage(work.language);
  for (let solved = solveNext(work); solved !== null; solved = solveNext(work))
    parentPort?.postMessage(solved);
});
