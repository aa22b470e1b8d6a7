import { expect, test } from "vitest";
import { newRun } from "../../test/games.ts";
import { unwrap } from "../core/result.ts";
import { LessonController } from "../play/course/controller.ts";
import { findLesson } from "../play/course/lessons.ts";
import { DiceController } from "../play/games/dice/controller.ts";
import { FireballController } from "../play/games/fireball/controller.ts";
import { TableController } from "../play/games/table/controller.ts";
import { Coach, startInlineWorker } from "../play/session/coach.ts";
import { ACTION_SCRIPTS, storedIn } from "./action-scripts.ts";
import { openMatch } from "./open-match.ts";

function actionsFor(step, { box }) {
  const answer = { kind: step.answer === "yes" ? "confirm" : "cancel" };
  switch (step.do) {
    case "fire":
      return [{ kind: "fire", cannon: step.cannon }];
    case "mark":
    case "empty":
      return [{ kind: "toggle", cell: step.cell, mark: step.do === "mark" ? "post" : "empty" }];
    case "tiles":
      return step.tiles.map((tile) => ({ kind: "pick", tile }));
    case "values":
    case "sum":
      return [box.offers.find(({ key }) => key === step.do[0]).move];
    case "throw":
      return [{ kind: "throw", dice: 2 }];
    case "one die":
      return [{ kind: "throw", dice: 1 }];
    case "undo":
    case "hint":
      return [{ kind: step.do, isSure: true }];
    case "check":
      return [{ kind: "check", isSure: true }];
    case "check against a shot":
      return [{ kind: "check", isSure: true }, answer];
    case "give up":
      return [{ kind: "give-up" }, answer];
    case "quit":
      return [{ kind: "quit" }, answer];
    case "go on":
      return [{ kind: "go-on" }];
    case "end match":
      return [{ kind: "end" }, answer];
    default:
      return [{ kind: step.do }];
  }
}

const CONTROLLERS = {
  fireball: FireballController,
  riddle: FireballController,
  twist: FireballController,
  elimination: DiceController,
  table: TableController,
};

function controllerFor(run, { game, options, lesson }) {
  const coach = new Coach(startInlineWorker);
  if (lesson) return new LessonController(run, unwrap(findLesson(lesson)), coach);
  const match = openMatch(run, { game, ...options });
  return new CONTROLLERS[match.game](match, coach);
}

test.each(ACTION_SCRIPTS)("the controllers: $name", ({ steps, outcome, ...start }) => {
  const { run } = newRun();
  const controller = controllerFor(run, start);
  controller.connect();
  for (const step of steps)
    for (const action of actionsFor(step, controller.getSnapshot().scene)) controller.dispatch(action);
  expect(storedIn(run)).toMatchObject(outcome);
});
