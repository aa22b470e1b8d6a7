export type { DayMark } from "../../progress/day-marks.ts";
export { parseMonth } from "../../saves/days.ts";
export { homeOf, isDailyOpen, type Offer } from "../home.ts";
export { homePictures } from "../home-pictures.ts";
export { CalendarController, type CalendarDay, type CalendarScene } from "../progress/calendar-controller.ts";
export { ProgressController, type ProgressScene, progressOf, streakLineOf } from "../progress/controller.ts";
