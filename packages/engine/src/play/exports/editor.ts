export { Random } from "../../core/random.ts";
export { dealer } from "../../fireball/generate.ts";
export { LEVEL_NAMES, LEVELS, POST_COUNTS, SIZES } from "../../fireball/levels.ts";
export {
  FIREBALL_OPTION_NAMES,
  type FireballOptions,
  type FireballRequest,
  parseFireballOptions,
  TUTORIAL_OPTIONS,
} from "../../fireball/options.ts";
export { type Problem, parseProblems, parseShot, type Solution, solve } from "../../fireball/positions.ts";
export { type Explanation, explain } from "../../fireball/reasoning/explain.ts";
export type { Picture } from "../../fireball/reasoning/picture.ts";
export type { Step } from "../../fireball/reasoning/steps.ts";
export { TECHNIQUES } from "../../fireball/reasoning/techniques.ts";
export { dealRiddle, orderOfDay, type RiddleOrder } from "../../fireball/riddles/deal.ts";
export { describeGrade, GRADE_NAMES } from "../../fireball/riddles/grades.ts";
export { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
export { FIREBALL_RULES, FIREBALL_RULES_NAMES } from "../../fireball/rule-sets.ts";
export type { Position } from "../../fireball/solver/count.ts";
export { EditorController, type EditorMemory } from "../editor/controller.ts";
export { shareOwnLayout, shareOwnRiddle, sharingOfLayout, sharingOfRiddle } from "../editor/puzzle-codes.ts";
export {
  parseRiddleOptions,
  RIDDLE_OPTION_NAMES,
  type RiddleOptions,
  type RiddleRequest,
} from "../games/riddle/options.ts";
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
