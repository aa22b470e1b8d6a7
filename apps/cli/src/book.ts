// The book of daily riddles, which is loaded only when it is wanted.
export { BOOK_JOBS, runJob } from "@tinderbox/engine/play";
