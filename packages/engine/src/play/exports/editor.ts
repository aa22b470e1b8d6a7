export {
  FIREBALL_OPTION_NAMES,
  type FireballOptions,
  type FireballRequest,
  parseFireballOptions,
  TUTORIAL_OPTIONS,
} from "../../fireball/options.ts";
export type { Picture } from "../../fireball/pictures/picture.ts";
export { type Problem, parseProblems, type Solution, solve } from "../../fireball/positions.ts";
export { dealRiddle } from "../../fireball/riddles/deal.ts";
export type { Position } from "../../fireball/solver/count.ts";
export { EditorController, type EditorMemory } from "../editor/controller.ts";
export { sharingOfLayout } from "../editor/puzzle-codes.ts";
export { RIDDLE_OPTION_NAMES } from "../games/riddle/options.ts";
export { SheetController, type SheetEntry } from "../print/controller.ts";
export { parseSheetOptions, SHEET_OPTION_NAMES, type SheetRequest } from "../print/options.ts";
export { type PaperRiddle, paperOfMatch, paperRules } from "../print/paper.ts";
export { ReviewController, type ReviewPart, type ReviewScene } from "../review/controller.ts";
export type { ReviewPage } from "../review/pages.ts";
export { PUZZLE_CHOICES, RIDDLE_CHOICES } from "../setup/choices.ts";
export { SetupController } from "../setup/controller.ts";
export type { DrawnReport } from "../tools/drawn-report.ts";
export { generateLayouts, generateRiddles } from "../tools/generate.ts";
export { reportOdds } from "../tools/odds.ts";
export { OPTION_VALUES } from "../tools/option-values.ts";
export { explainPosition, type PositionOptions, parsePosition, reportSolution } from "../tools/positions.ts";
export { traceLayout } from "../tools/trace.ts";
