export { Board } from "../../dice/board.ts";
export { diceGame } from "../../dice/game.ts";
export { type Aim, DiceOdds, type Prospects } from "../../dice/odds.ts";
export { describeChance, TIE_EXPLAINED } from "../../dice/odds-wording.ts";
export { type DiceOptions, parseRulesChoice } from "../../dice/options.ts";
export {
  DICE_RULES,
  DICE_RULES_NAMES,
  type DiceRulesName,
  ONE_DIE_RULES,
  rulesOf,
  SCORINGS,
  scoreOf,
} from "../../dice/rule-sets.ts";
export { DEFAULT_ROUNDS, ROUND_COUNTS } from "../../dice/table/options.ts";
export { describeDiceGoal } from "../../dice/wording.ts";
export type { BoxAction } from "../games/dice/box-input.ts";
export { type BoxScene, boxScene, SAMPLE_BOX, TILE_KEYS } from "../games/dice/box-scene.ts";
export { DICE_CHOICES } from "../games/dice/choices.ts";
export type { DiceHintScene, DiceReviewScene } from "../games/dice/coach-scenes.ts";
export { type DiceAction, DiceController, type DiceEvent } from "../games/dice/controller.ts";
export type { DiceMatch } from "../games/dice/definition.ts";
export { DICE_LESSON_ID, startDiceLesson } from "../games/dice/lesson.ts";
export type { DiceScene } from "../games/dice/scene.ts";
export { type TableAction, TableController, type TableEvent } from "../games/table/controller.ts";
export type { TableMatch } from "../games/table/definition.ts";
export type { TableScene } from "../games/table/scene.ts";
export { DiceSetupController } from "../games/table/setup-controller.ts";
export type { SetupField } from "../games/table/setup-fields.ts";
