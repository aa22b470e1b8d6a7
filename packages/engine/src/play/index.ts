// What the two apps use. It changes with them; the library that others may rely on is ../index.ts.

export { replay } from "../core/game.ts";
export { MEDALS } from "../core/medal.ts";
export { range, sum } from "../core/numbers.ts";
export { capitalised, counted, listOf, percentOf, printable, quote, signed } from "../core/phrases.ts";
export { Random } from "../core/random.ts";
export { parseName, parseWholeNumber, tidy } from "../core/reading.ts";
export { andThen, mapAllOk, mapResult, ok, type Result, refuse, unwrap } from "../core/result.ts";
export { Signal, type Watchable } from "../core/signal.ts";
export { Board } from "../dice/board.ts";
export type { DiceView } from "../dice/box.ts";
export type { DiceReview, MoveOdds } from "../dice/coach.ts";
export {
  DICE_REVIEW_EXPLAINED,
  describeCost,
  describeLuck,
  moveRows,
  summariseDiceReview,
} from "../dice/coach-details.ts";
export { describeChance, describeDiceHint, describeDiceMove, judgeDiceGame } from "../dice/coach-wording.ts";
export type { Roll } from "../dice/dice.ts";
export { type BoxMove, diceGame } from "../dice/game.ts";
export { valuesAndSum } from "../dice/moves.ts";
export { parseRoll, parseTiles } from "../dice/notation.ts";
export { type Aim, DiceOdds, type Prospects } from "../dice/odds.ts";
export { type DiceOptions, parseDiceOptions, parseRulesChoice } from "../dice/options.ts";
export {
  DICE_RULES,
  DICE_RULES_NAMES,
  type DiceRulesName,
  ONE_DIE_RULES,
  rulesOf,
  SCORINGS,
  scoreOf,
} from "../dice/rule-sets.ts";
export {
  DEFAULT_ROUNDS,
  parseTableOptions,
  ROUND_COUNTS,
  ROUNDS_NEED_PLAYERS,
} from "../dice/table/options.ts";
export type { BoxReview } from "../dice/table/review.ts";
export { MACHINES, SEAT_COUNTS, type Seat, seatsOf, splitNames } from "../dice/table/seats.ts";
export { describeDiceGoal, describeRoll } from "../dice/wording.ts";
export { BOUNCES, type Bounce } from "../fireball/bounces.ts";
export { movesFor } from "../fireball/coach/follow.ts";
export type { Odds } from "../fireball/coach/odds.ts";
export { type Field, type Flight, fly, flyAll, isExit, routeOf, type Shot } from "../fireball/flight.ts";
export { fireballGame } from "../fireball/game.ts";
export { dealer } from "../fireball/generate.ts";
export {
  add,
  type Cannon,
  type Cell,
  cannonAt,
  cannonsOf,
  cellAt,
  cellsOf,
  columnLetter,
  facesColumn,
  INWARD,
  isOnBoard,
  labelOf,
  type Point,
  pointOfCannon,
  pointOfCell,
  sideOf,
} from "../fireball/geometry.ts";
export { LEVEL_NAMES, LEVELS, POST_COUNTS, SIZES } from "../fireball/levels.ts";
export { describeMedalLimits, medalFor } from "../fireball/medals.ts";
export { parseCannon, parseCannons, parseCell, parseCells } from "../fireball/notation.ts";
export {
  FIREBALL_OPTION_NAMES,
  type FireballOptions,
  type FireballRequest,
  parseFireballOptions,
  TUTORIAL_OPTIONS,
} from "../fireball/options.ts";
export { type Problem, parseProblems, parseShot, type Solution, solve } from "../fireball/positions.ts";
export { type Explanation, explain } from "../fireball/reasoning/explain.ts";
export type { Picture } from "../fireball/reasoning/picture.ts";
export type { Step } from "../fireball/reasoning/steps.ts";
export { TECHNIQUES } from "../fireball/reasoning/techniques.ts";
export { dealRiddle, orderOfDay, type RiddleOrder } from "../fireball/riddles/deal.ts";
export { describeGrade, GRADE_NAMES } from "../fireball/riddles/grades.ts";
export { positionOfRiddle } from "../fireball/riddles/riddle.ts";
export { FIREBALL_RULES, FIREBALL_RULES_NAMES } from "../fireball/rule-sets.ts";
export type { Marker } from "../fireball/shots.ts";
export type { Position } from "../fireball/solver/count.ts";
export { givenShots, type Mark } from "../fireball/state.ts";
export type { CellFace, FireballView } from "../fireball/view.ts";
export { describeMarks, describeShot, describeShotsLeft, whatHappened } from "../fireball/wording.ts";
export {
  type CalendarDay,
  type CalendarMonth,
  calendarOf,
  describeDay,
  nameDate,
  PAST_DAYS_EXPLAINED,
  WEEKDAYS,
} from "../saves/calendar.ts";
export { DAY_MARK_WORDS, type DayMark } from "../saves/day-marks.ts";
export { dayAfter, dayNumber, dayOfNumber, localDay, parseDayOrToday, parseMonth } from "../saves/days.ts";
export { describeGame, historyOf } from "../saves/history.ts";
export type { KeyValueStore } from "../saves/key-value-store.ts";
export type { SavedGame } from "../saves/saved-game.ts";
export type { Collection } from "../saves/saved-games.ts";
export { MOTIONS, type Settings, SettingsStore, THEMES } from "../saves/settings.ts";
export { linkToCode, messageFor, publicSite } from "../saves/share-message.ts";
export type { Sharing } from "../saves/sharing.ts";
export {
  dailyFiguresOf,
  describeMedals,
  describeTrend,
  type GroupStatistics,
  STATISTICS_EXPLAINED,
  type Statistics,
  statisticsOf,
} from "../saves/statistics.ts";
export { exportGames, importGames, MOST_IMPORT_MEGABYTES } from "../saves/transfer.ts";
export type { CoachScene } from "./advice.ts";
export { Coach, type StartWorker, startInlineWorker } from "./coach.ts";
export {
  type Answer,
  type CommonEvent,
  Controller,
  type ControllerSnapshot,
  type Notice,
  type Question,
  stopAll,
} from "./controller.ts";
export { BOARDS } from "./course/boards.ts";
export { LessonController } from "./course/controller.ts";
export { findLesson, type Lesson, readBoard } from "./course/lessons.ts";
export { courseOverview } from "./course/outline.ts";
export { type DiceAction, DiceController, type DiceEvent } from "./dice/controller.ts";
export type { DiceMatch } from "./dice/definition.ts";
export { TILE_KEYS } from "./dice/keys.ts";
export { DICE_LESSON_ID, describeDiceLesson, startDiceLesson } from "./dice/lesson.ts";
export { type BoxAction, type BoxScene, boxScene, type DiceScene, type SceneTile } from "./dice/scene.ts";
export { spokenTable } from "./dice/wording.ts";
export {
  type BoardScene,
  boardScene,
  diagramOf,
  type PathKind,
  type SceneCannon,
  type SceneCell,
  type ScenePath,
  truePaths,
} from "./fireball/board-scene.ts";
export { type FireballAction, FireballController, type FireballEvent } from "./fireball/controller.ts";
export { moveCursor } from "./fireball/cursor.ts";
export type { FireballMatch } from "./fireball/definition.ts";
export { EditorController } from "./fireball/editor.ts";
export type { FireballEndingScene } from "./fireball/ending.ts";
export type { HintPage } from "./fireball/hint-pages.ts";
export { sceneOfPicture } from "./fireball/picture-scene.ts";
export { ReviewController, type ReviewPart, type ReviewScene } from "./fireball/review-controller.ts";
export type { ReviewPage } from "./fireball/review-pages.ts";
export {
  type FireballScene,
  type HintScene,
  type LessonScene,
  previewOf,
  type ShotLine,
} from "./fireball/scene.ts";
export type { Fired } from "./fireball/shooting.ts";
export { revealingOpening } from "./fireball/start.ts";
export { CANNON_ACTIONS, labelOfCannon, TOOL_TIPS } from "./fireball/tools.ts";
export { spokenPosition } from "./fireball/wording.ts";
export { wrongTryOf } from "./fireball/wrong-try.ts";
export { type AnyMatch, GAMES } from "./games.ts";
export { homeOf, isNewcomer } from "./home.ts";
export { ABOUT, HOW_TO_PLAY } from "./how-to-play.ts";
export { type Job, NOT_OVER, runJob, serveJob } from "./jobs.ts";
export type { Contest } from "./match.ts";
export type { Resume } from "./matches.ts";
export { findOpening, type Opening } from "./open-code.ts";
export { collectWithPars, mendPars } from "./pars.ts";
export { shareOwnLayout, shareOwnRiddle, sharingOfLayout, sharingOfRiddle } from "./puzzle-codes.ts";
export { DealingController } from "./riddle/dealing-controller.ts";
export {
  parseRiddleOptions,
  RIDDLE_OPTION_NAMES,
  type RiddleOptions,
  type RiddleRequest,
} from "./riddle/options.ts";
export type { Dealing, RiddleStart } from "./riddle/start.ts";
export { describeDealing } from "./riddle/wording.ts";
export { Run } from "./run.ts";
export { GameStore } from "./store.ts";
export { type TableAction, TableController, type TableEvent } from "./table/controller.ts";
export type { TableMatch } from "./table/definition.ts";
export { type ScoreRow, type TableScene, TIE_EXPLAINED } from "./table/scene.ts";
export {
  FIRST_SETUP,
  rulesFields,
  type SetupField,
  sitDown,
  type TableSetup,
  tableFields,
  withField,
} from "./table/setup.ts";
export { startTable, unfinishedTable } from "./table/start.ts";
