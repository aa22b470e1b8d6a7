import { expect, test } from "vitest";
import { parseFireballOptions } from "../../fireball/options.ts";
import { SetupController } from "./controller.ts";

function requestsOf(setup, ...actions) {
  const requests = [];
  setup.onEvent(({ request }) => requests.push(request));
  for (const action of actions) setup.dispatch(action);
  return requests;
}
const puzzleSetup = () => new SetupController({ size: 8, postCount: 3, rules: "fireball" });
const fill = (name, value) => ({ kind: "fill", name, value });
const submit = { kind: "submit" };

test("a choice asks for a new game, even if one could be resumed", () => {
  const setup = puzzleSetup();
  const choice = setup.getSnapshot().scene.choices[2];
  expect(requestsOf(setup, { kind: "choose", choice })).toEqual([
    { game: "fireball", level: "hard", isNew: true },
  ]);
});

test("a custom board with every field blank has no shot limit", () => {
  const [request] = requestsOf(puzzleSetup(), fill("size", ""), fill("posts", " "), submit);
  expect(parseFireballOptions(request).value.setting).toMatchObject({ size: 10, shotLimit: null });
});

test("a board that cannot be dealt gives a problem, and no request", () => {
  const setup = puzzleSetup();
  expect(requestsOf(setup, fill("size", "13"), submit)).toEqual([]);
  expect(setup.getSnapshot().scene.problem).toMatch(/^The size/);
});
