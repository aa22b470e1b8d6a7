export { capitalised, listOf, percentOf, printable, quote } from "../../core/phrases.ts";
export { parseName, parseWholeNumber, tidy } from "../../core/reading.ts";
export { ok, type Result, refuse } from "../../core/result.ts";
export { Signal, type Watchable } from "../../core/signal.ts";
export type { AnyMatch } from "../games.ts";
export type { AnyOpening, GameRequest, OpenRequest } from "../open.ts";
export { Run } from "../run.ts";
export { RunWithoutBook } from "../run-without-book.ts";
export { BOOK_JOBS, type BookJobs } from "../session/book-jobs.ts";
export { Coach, type StartWorker, startInlineWorker } from "../session/coach.ts";
export {
  type Answer,
  type CommonEvent,
  Controller,
  type ControllerSnapshot,
  type Notice,
  type Question,
  stopAll,
} from "../session/controller.ts";
export { DealingController } from "../session/dealing-controller.ts";
export { NOT_OVER, serveJob } from "../session/jobs.ts";
export type { CoachScene } from "../session/pending-job.ts";
