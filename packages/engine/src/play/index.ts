// What the two apps use. It changes with them; the library that others may rely on is ../index.ts.

export {
  currentLanguage,
  formatDay,
  formatNumber,
  LANGUAGE_NAMES,
  LANGUAGES,
  type Language,
  listOf,
  matchLanguage,
} from "../core/language.ts";
export type { Medal } from "../core/medal.ts";
export { parseLanguage } from "../core/parse-language.ts";
export { closeGaps, percentOf, printable, quote } from "../core/phrases.ts";
export { parseName, parseWholeNumber, plainSigns, tidy } from "../core/reading.ts";
export { ok, type Result, refuse, unwrap } from "../core/result.ts";
export { Signal, type Watchable } from "../core/signal.ts";
export { loadWords, type Message, messagesOf, setLanguage, type Words, wordsOf } from "../core/words.ts";
export type { DiceOptions } from "../dice/options.ts";
export { DEFAULT_ROUNDS, ROUND_COUNTS } from "../dice/table/options.ts";
export type { SeatNumber } from "../fireball/duel/state.ts";
export type { Cannon, Cell, Point } from "../fireball/geometry.ts";
export {
  FIREBALL_OPTION_NAMES,
  type FireballOptions,
  type FireballRequest,
  parseFireballOptions,
  TUTORIAL_OPTIONS,
} from "../fireball/options.ts";
export { type Problem, parseProblems, type Solution, solve } from "../fireball/positions.ts";
export { mostPosts } from "../fireball/post-count.ts";
export { dealRiddle } from "../fireball/riddles/deal.ts";
export type { Marker } from "../fireball/shots.ts";
export type { Position } from "../fireball/solver/count.ts";
export type { Mark } from "../fireball/state.ts";
export { twistsOf } from "../fireball/twists/twists.ts";
export { describeRule } from "../fireball/wording.ts";
export type { DayMark } from "../progress/day-marks.ts";
export { Archive, type Pack, type PackStore } from "../saves/archive.ts";
export { parseMonth } from "../saves/days.ts";
export type { KeyValueStore } from "../saves/key-value-store.ts";
export { LossMark, type MarkPlace } from "../saves/loss-mark.ts";
export { gamesNamedIn, isOwnKey, isOwnText, OWN_FOLDERS } from "../saves/own-keys.ts";
export { type Shortage, shortageOf } from "../saves/room.ts";
export { SafeStore } from "../saves/safe-store.ts";
export type { Contest } from "../sharing/contest.ts";
export { publicSite, shareSceneOf } from "../sharing/share-message.ts";
export type { Sharing } from "../sharing/sharing.ts";
export { TransferController } from "../sharing/transfer-controller.ts";
export { eraseWords } from "../words/erase.ts";
export { punctuationWords } from "../words/punctuation.ts";
export { readingWords } from "../words/reading.ts";
export { savesWords } from "../words/saves.ts";
export { bouncePages } from "./course/bounce-pages.ts";
export { chapterPicture } from "./course/chapter-pictures.ts";
export { LessonController, type LessonEvent, type LessonScene } from "./course/controller.ts";
export { aboutParagraphs, HOW_TO_PLAY } from "./course/how-to-play.ts";
export { findLesson, type Lesson } from "./course/lessons.ts";
export type { ChapterOverview, CourseOverview } from "./course/outline.ts";
export { courseOf, coursePartsOf } from "./course/place.ts";
export { EditorController, type EditorStart } from "./editor/controller.ts";
export { hidingBack } from "./editor/hide-back.ts";
export { sharingOfLayout } from "./editor/puzzle-codes.ts";
export { EraseController, type Removal } from "./erase-controller.ts";
export type { BoxAction } from "./games/dice/box-input.ts";
export { type BoxScene, TILE_KEYS } from "./games/dice/box-scene.ts";
export { DICE_CHOICES } from "./games/dice/choices.ts";
export type { DiceHintScene, DiceReviewScene } from "./games/dice/coach-scenes.ts";
export { type DiceAction, DiceController, type DiceEvent } from "./games/dice/controller.ts";
export type { DiceMatch } from "./games/dice/definition.ts";
export { DICE_LESSON_ID, startDiceLesson } from "./games/dice/lesson.ts";
export type { DiceScene } from "./games/dice/scene.ts";
export type { DuelAction, DuelEvent } from "./games/duel/actions.ts";
export { DuelController } from "./games/duel/controller.ts";
export { DEFAULT_DUEL_PLAYERS } from "./games/duel/dealer.ts";
export type { DuelMatch } from "./games/duel/definition.ts";
export { reviewOfSide } from "./games/duel/review.ts";
export type {
  CoverScene,
  DuelButton,
  DuelScene,
  DuelSide,
  HidingScene,
  OverScene,
  RacingScene,
} from "./games/duel/scene.ts";
export { DuelSetupController } from "./games/duel/setup-controller.ts";
export { type DuelCommand, duelCommandHelp } from "./games/duel/typed-commands.ts";
export {
  type BoardScene,
  boardScene,
  pieceAt,
  type SceneCannon,
  type SceneCell,
  type SceneRoute,
  sceneOfPicture,
} from "./games/fireball/board-scene.ts";
export {
  type FireballAction,
  FireballController,
  type FireballEvent,
  NO_HIDING_BACK,
} from "./games/fireball/controller.ts";
export { moveCursor } from "./games/fireball/cursor.ts";
export type { FireballMatch } from "./games/fireball/definition.ts";
export type { EndingButton } from "./games/fireball/ending-buttons.ts";
export type { HintEvent } from "./games/fireball/hint-reader.ts";
export type { PlayScene, ShotLine } from "./games/fireball/play-scene.ts";
export type { FireballScene } from "./games/fireball/scene.ts";
export { type SentencePart, sentenceOn } from "./games/fireball/sentence.ts";
export type { Fired } from "./games/fireball/shooting.ts";
export type { CellSign, KeyEntry, Sign } from "./games/fireball/signs.ts";
export { CANNON_ACTIONS, markOfTap, TOOL_TIPS } from "./games/fireball/tools.ts";
export { commandHelp, parseCommand, type TypedCommand } from "./games/fireball/typed-commands.ts";
export { RIDDLE_OPTION_NAMES } from "./games/riddle/options.ts";
export { type TableAction, TableController, type TableEvent } from "./games/table/controller.ts";
export type { TableMatch } from "./games/table/definition.ts";
export type { TableScene } from "./games/table/scene.ts";
export { DiceSetupController } from "./games/table/setup-controller.ts";
export type { Company } from "./games/table/setup-memory.ts";
export type { AnyMatch } from "./games.ts";
export { type DailyCard, type Home, type HomeCard, homeOf, isDailyOpen, type Way } from "./home.ts";
export { LATE_PARTS, type LateParts } from "./late-parts.ts";
export type { AnyOpening, GameRequest, OpenRequest } from "./open.ts";
export { SheetController, type SheetEntry } from "./print/controller.ts";
export { parseSheetOptions, SHEET_OPTION_NAMES, type SheetRequest } from "./print/options.ts";
export { type PaperRiddle, paperOfMatch, paperRules } from "./print/paper.ts";
export { CalendarController, type CalendarDay, type CalendarScene } from "./progress/calendar-controller.ts";
export { ProgressController, type ProgressScene, progressOf } from "./progress/controller.ts";
export type { Trend } from "./progress/trend.ts";
export { firstWeekdayOf, type Week } from "./progress/week.ts";
export type { ReviewedGame } from "./review/controller.ts";
export { ReviewController, type ReviewPart, type ReviewScene } from "./review/controller.ts";
export type { ReviewPage } from "./review/pages.ts";
export { Run } from "./run.ts";
export { SCREENS, type ScreenId, showGame } from "./screens.ts";
export type { SetupField } from "./seats/fields.ts";
export type { SeatsSetupAction, SeatsSetupController, SeatsSetupScene } from "./seats/setup-controller.ts";
export { BOOK_JOBS, type BookJobs } from "./session/book-jobs.ts";
export { explainClock, type PlayClock } from "./session/clock.ts";
export { Coach, type StartWorker, startInlineWorker } from "./session/coach.ts";
export {
  type Answer,
  type CommonEvent,
  Controller,
  type ControllerSnapshot,
  type Notice,
  type Question,
  stopAll,
} from "./session/controller.ts";
export { DealingController } from "./session/dealing-controller.ts";
export { runJob, serveJob } from "./session/jobs.ts";
export type { CoachScene } from "./session/pending-job.ts";
export { PAUSE, type Shown, Sight } from "./session/sight.ts";
export { NOT_OVER } from "./session/work.ts";
export type { World } from "./session/world.ts";
export { MOTIONS, othersSettingsIn, type Settings, SettingsStore, THEMES } from "./settings.ts";
export { PUZZLE_CHOICES } from "./setup/choices.ts";
export { SetupController } from "./setup/controller.ts";
export { RIDDLE_KINDS, type RiddleChoice, riddleChoicesOf } from "./setup/riddle-choices.ts";
export type { DrawnReport } from "./tools/drawn-report.ts";
export { generateLayouts, generateRiddles } from "./tools/generate.ts";
export { reportOdds } from "./tools/odds.ts";
export { OPTION_VALUES } from "./tools/option-values.ts";
export { explainPosition, type PositionOptions, parsePosition, reportSolution } from "./tools/positions.ts";
export { traceLayout } from "./tools/trace.ts";
