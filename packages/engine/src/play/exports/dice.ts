export { Board } from "../../dice/board.ts";
export type { DiceView } from "../../dice/box.ts";
export type { Roll } from "../../dice/dice.ts";
export { type BoxMove, diceGame } from "../../dice/game.ts";
export { valuesAndSum } from "../../dice/moves.ts";
export { type Aim, DiceOdds, type Prospects } from "../../dice/odds.ts";
export { describeChance, describeDiceHint, describeDiceMove, moveRows } from "../../dice/odds-wording.ts";
export { type DiceOptions, parseDiceOptions, parseRulesChoice } from "../../dice/options.ts";
export type { MoveOdds } from "../../dice/ranking.ts";
export type { DiceReview } from "../../dice/review.ts";
export {
  DICE_REVIEW_EXPLAINED,
  describeCost,
  describeLuck,
  judgeDiceGame,
  summariseDiceReview,
} from "../../dice/review-wording.ts";
export {
  DICE_RULES,
  DICE_RULES_NAMES,
  type DiceRulesName,
  ONE_DIE_RULES,
  rulesOf,
  SCORINGS,
  scoreOf,
} from "../../dice/rule-sets.ts";
export {
  DEFAULT_ROUNDS,
  parseTableOptions,
  ROUND_COUNTS,
  ROUNDS_NEED_PLAYERS,
} from "../../dice/table/options.ts";
export type { BoxReview } from "../../dice/table/review.ts";
export { MACHINES, SEAT_COUNTS, type Seat, seatsOf, splitNames } from "../../dice/table/seats.ts";
export { describeDiceGoal, describeRoll } from "../../dice/wording.ts";
export { DICE_CHOICES } from "../games/dice/choices.ts";
export { type DiceAction, DiceController, type DiceEvent } from "../games/dice/controller.ts";
export type { DiceMatch } from "../games/dice/definition.ts";
export { TILE_KEYS } from "../games/dice/keys.ts";
export { DICE_LESSON_ID, describeDiceLesson, startDiceLesson } from "../games/dice/lesson.ts";
export {
  type BoxAction,
  type BoxScene,
  boxScene,
  type DiceScene,
  SAMPLE_BOX,
  type SceneTile,
} from "../games/dice/scene.ts";
export { spokenTable } from "../games/dice/wording.ts";
export { type TableAction, TableController, type TableEvent } from "../games/table/controller.ts";
export type { TableMatch } from "../games/table/definition.ts";
export { type ScoreRow, type TableScene, TIE_EXPLAINED } from "../games/table/scene.ts";
export {
  FIRST_SETUP,
  rulesFields,
  type SetupField,
  sitDown,
  type TableSetup,
  tableFields,
  withField,
} from "../games/table/setup.ts";
