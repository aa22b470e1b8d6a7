export type { Medal } from "../../core/medal.ts";
export type { Cannon, Cell, Point } from "../../fireball/geometry.ts";
export type { Marker } from "../../fireball/shots.ts";
export type { Mark } from "../../fireball/state.ts";
export { bouncePages } from "../course/bounce-pages.ts";
export { LessonController, type LessonEvent, type LessonScene } from "../course/controller.ts";
export { ABOUT, HOW_TO_PLAY } from "../course/how-to-play.ts";
export { findLesson, type Lesson } from "../course/lessons.ts";
export { courseOf } from "../course/place.ts";
export {
  type BoardScene,
  boardScene,
  pieceAt,
  type SceneCannon,
  type SceneCell,
} from "../games/fireball/board-scene.ts";
export { type FireballAction, FireballController, type FireballEvent } from "../games/fireball/controller.ts";
export { moveCursor } from "../games/fireball/cursor.ts";
export type { FireballMatch } from "../games/fireball/definition.ts";
export type { EndingButton } from "../games/fireball/ending-buttons.ts";
export type { HintEvent } from "../games/fireball/hint-reader.ts";
export { sceneOfPicture } from "../games/fireball/picture-scene.ts";
export type { PlayScene, ShotLine } from "../games/fireball/play-scene.ts";
export type { FireballScene } from "../games/fireball/scene.ts";
export type { Fired } from "../games/fireball/shooting.ts";
export type { CellSign, KeyEntry, Sign } from "../games/fireball/signs.ts";
export { CANNON_ACTIONS, TOOL_TIPS } from "../games/fireball/tools.ts";
export { COMMAND_HELP, parseCommand, type TypedCommand } from "../games/fireball/typed-commands.ts";
export { CLOCK_EXPLAINED, type PlayClock, TICK_MILLISECONDS } from "../session/clock.ts";
