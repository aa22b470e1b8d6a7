// The book of daily riddles, in a script of its own.
export { BOOK_JOBS as default } from "@tinderbox/engine/play";
