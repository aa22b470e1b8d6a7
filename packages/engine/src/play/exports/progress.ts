export { parseRoll, parseTiles } from "../../dice/parse.ts";
export { parseCannon, parseCannons, parseCell, parseCells } from "../../fireball/parse.ts";
export type { DayMark } from "../../progress/day-marks.ts";
export { dayAfter, localDay, parseMonth } from "../../saves/days.ts";
export { homeOf, isNewcomer, type Offer } from "../home.ts";
export { homePictures } from "../home-pictures.ts";
export { CalendarController, type CalendarDay, type CalendarScene } from "../progress/calendar-controller.ts";
export { ProgressController, type ProgressScene, progressOf, streakLineOf } from "../progress/controller.ts";
