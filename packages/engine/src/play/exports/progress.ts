export { parseRoll, parseTiles } from "../../dice/parse.ts";
export { parseCannon, parseCannons, parseCell, parseCells } from "../../fireball/parse.ts";
export {
  type CalendarDay,
  type CalendarMonth,
  calendarOf,
  describeDay,
  nameDate,
  PAST_DAYS_EXPLAINED,
  WEEKDAYS,
} from "../../progress/calendar.ts";
export { DAY_MARK_WORDS, type DayMark } from "../../progress/day-marks.ts";
export { describeGame, historyOf } from "../../progress/history.ts";
export {
  dailyFiguresOf,
  describeMedals,
  describeTrend,
  type GroupStatistics,
  STATISTICS_EXPLAINED,
  type Statistics,
  statisticsOf,
} from "../../progress/statistics.ts";
export { dayAfter, dayNumber, dayOfNumber, localDay, parseDayOrToday, parseMonth } from "../../saves/days.ts";
export { homeOf, isNewcomer } from "../home.ts";
export { collectWithPars, mendPars } from "../session/pars.ts";
