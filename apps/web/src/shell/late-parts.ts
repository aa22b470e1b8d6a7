// What no first move needs, in a script of its own.
export { LATE_PARTS as default } from "@tinderbox/engine/play";
