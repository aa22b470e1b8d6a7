import { expect, test } from "vitest";
import { controlled, fire, mark, newRun, openCode } from "../../../../test/games.ts";
import { explainByIdeas } from "../../../fireball/ideas/find.ts";
import { FireballController } from "./controller.ts";

const THREE_JOBS = "086P40N3QDFDWPRVV55VYDS7FCSCGKKK5ST8HTG";

function riddle() {
  const game = controlled(FireballController, openCode(newRun().run, THREE_JOBS));
  return { ...game, posts: explainByIdeas(game.match.store.view).flatMap(({ posts }) => posts) };
}

function won(layout, ...cannons) {
  const game = controlled(FireballController, newRun().fireball({ layout, size: "6" }));
  game.act(...cannons.map(fire), mark(layout.split(" ")), { kind: "check", isSure: true });
  game.finish();
  return game.scene();
}

const litIn = ({ board }) => [...board.cells.values()].filter(({ drawn }) => drawn === "found");

test("a riddle's key idea heads its ending at once, with its post lit and its balls running", () => {
  const { act, finish, posts } = riddle();
  act(mark(posts.slice(0, 1)));
  finish();
  const { scene } = act(mark(posts));
  expect(scene.ending).toMatchObject({
    headline: "One post, three jobs",
    line: expect.stringMatching(/^Solved/),
  });
  expect([litIn(scene).length, scene.board.runs.length]).toEqual([1, 3]);
});

test("the key idea gives nothing away before the riddle is solved, nor cheers giving up", () => {
  const { act, finish, posts, scene, events } = riddle();
  act(mark(posts.slice(0, 1)));
  finish();
  expect(litIn(scene())).toEqual([]);
  expect(act({ kind: "give-up", isSure: true }).scene.ending).toMatchObject({
    headline: "Not solved",
    keyIdea: null,
  });
  expect(events.map(({ speech }) => speech).join()).not.toContain("key idea");
});

test("the verdict does not wait for the key idea", () => {
  const { act, finish, posts, scene } = riddle();
  expect(act(mark(posts)).scene.ending.headline).toBe("Solved!");
  finish();
  expect(scene().ending.headline).toBe("One post, three jobs");
});

test("a won game of Fireball is headed by its key idea, unless a corner was all that it took", () => {
  expect(won("D2 D6", "top-E", "left-3").ending).toMatchObject({
    headline: "U-turn",
    line: expect.stringMatching(/^Solved in 2 shots · .*ar \d/),
  });
  expect(won("D2", "left-3").ending.headline).toBe("Solved in 1 shot!");
});
