import { expect, test } from "vitest";
import { newRun, remove } from "../../test/games.ts";
import { valuesAndSum } from "../dice/moves.ts";
import { DiceController } from "../play/games/dice/controller.ts";
import { FireballController } from "../play/games/fireball/controller.ts";
import { Coach, startInlineWorker } from "../play/session/coach.ts";
import { ACTION_SCRIPTS } from "./index.ts";

function actionsFor(step, view) {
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
      return [remove(...valuesAndSum(view.roll)[step.do])];
    case "one die":
      return [{ kind: "throw", dice: 1 }];
    case "check":
      return [{ kind: "check", isSure: true }];
    case "check against a shot":
      return [{ kind: "check", isSure: true }, answer];
    case "give up":
      return [{ kind: "give-up" }, answer];
    case "quit":
      return [{ kind: "quit" }, answer];
    default:
      return [{ kind: step.do }];
  }
}

test.each(ACTION_SCRIPTS)("the controllers: $name", ({ game, options, steps, outcome }) => {
  const { run, fireball, dice } = newRun();
  const coach = new Coach(startInlineWorker);
  const controller =
    game === "fireball"
      ? new FireballController(fireball(options), coach)
      : new DiceController(dice(options), coach);
  controller.connect();
  for (const step of steps)
    for (const action of actionsFor(step, controller.match.store.view)) controller.dispatch(action);
  expect(run.saves.collect().games.map(({ record }) => record)).toMatchObject([outcome]);
});
