// Reading and writing share codes, in a script of its own.
export { CODES as default } from "@tinderbox/engine/play";
