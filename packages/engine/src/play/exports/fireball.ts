export { BOUNCES, type Bounce } from "../../fireball/bounces.ts";
export { type Field, type Flight, fly, flyAll, isExit, routeOf, type Shot } from "../../fireball/flight.ts";
export { fireballGame } from "../../fireball/game.ts";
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
} from "../../fireball/geometry.ts";
export { movesFor } from "../../fireball/hints/follow.ts";
export type { Odds } from "../../fireball/hints/odds.ts";
export { describeMedalLimits, medalFor } from "../../fireball/medals.ts";
export type { Marker } from "../../fireball/shots.ts";
export { givenShots, type Mark } from "../../fireball/state.ts";
export type { CellFace, FireballView } from "../../fireball/view.ts";
export {
  describeFlight,
  describeMarks,
  describeShot,
  describeShotsLeft,
  whatHappened,
} from "../../fireball/wording.ts";
export { BOARDS } from "../course/boards.ts";
export { bouncePages } from "../course/bounce-pages.ts";
export { LessonController, type LessonEvent, type LessonScene } from "../course/controller.ts";
export { ABOUT, HOW_TO_PLAY } from "../course/how-to-play.ts";
export { findLesson, type Lesson, readBoard } from "../course/lessons.ts";
export { courseOverview } from "../course/outline.ts";
export { courseOf } from "../course/place.ts";
export {
  type BoardScene,
  boardScene,
  diagramOf,
  type PathKind,
  pieceAt,
  type SceneCannon,
  type SceneCell,
  type ScenePath,
  truePaths,
} from "../games/fireball/board-scene.ts";
export { type FireballAction, FireballController, type FireballEvent } from "../games/fireball/controller.ts";
export { moveCursor } from "../games/fireball/cursor.ts";
export type { FireballMatch } from "../games/fireball/definition.ts";
export { describedDiagram } from "../games/fireball/diagram.ts";
export type { FireballEndingScene } from "../games/fireball/ending.ts";
export type { HintPage } from "../games/fireball/hint-pages.ts";
export { sceneOfPicture } from "../games/fireball/picture-scene.ts";
export type { HintScene, PlayScene, ShotLine } from "../games/fireball/play-scene.ts";
export type { FireballScene } from "../games/fireball/scene.ts";
export type { Fired } from "../games/fireball/shooting.ts";
export { CANNON_ACTIONS, TOOL_TIPS } from "../games/fireball/tools.ts";
export { COMMAND_HELP, parseCommand, type TypedCommand } from "../games/fireball/typed-commands.ts";
export { spokenPosition } from "../games/fireball/wording.ts";
export { wrongTryOf } from "../games/fireball/wrong-try.ts";
