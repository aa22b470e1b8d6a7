// Whether the sentences are true is checked in test/facts.

import { expect, test } from "vitest";
import { controlled } from "../../../test/games.ts";
import { begunTwist, smallTwist } from "../../../test/twist-cases.ts";
import { range } from "../../core/numbers.ts";
import { ReviewController } from "../../play/review/controller.ts";
import { fly } from "../flight.ts";
import { candidateIdeas, explainByIdeas } from "../ideas/find.ts";
import { findKeyIdea } from "../ideas/key-idea.ts";
import { positionOfRiddle } from "../riddles/riddle.ts";
import { Meter } from "../solver/meter.ts";
import { movesFor } from "./follow.ts";
import { findHint } from "./hint.ts";

const SEEDS = range(1, 140);

function hintsOf(store) {
  const hints = [];
  while (!store.view.isOver && hints.length < 20) {
    hints.push(findHint(store.view, new Meter()));
    for (const move of movesFor(hints.at(-1), store.view)) store.play(move);
  }
  return hints;
}

test("from any marks, short hints without proofs solve a twist, even one that ideas do not", () => {
  const kinds = new Set();
  for (const seed of SEEDS) {
    const store = begunTwist(seed);
    for (const { kind, provable, pages } of hintsOf(store)) {
      kinds.add(kind);
      expect(provable).toEqual([]);
      for (const { text } of pages) expect(text.split(" ").length, text).toBeLessThanOrEqual(45);
    }
    expect(store.view.ending).toBe("solved");
  }
  expect([...kinds].sort()).toEqual(["certain", "count", "idea", "wrong-mark"]);
});

test("the way in neither names nor reaches an exit that is hidden", () => {
  for (const seed of SEEDS) {
    const [riddle, store] = [smallTwist(seed), begunTwist(seed)];
    const hidden = store.view.shots.filter(({ result }) => result === "out").map(({ cannon }) => cannon);
    const ways = hintsOf(store).flatMap(({ pages }) => pages.filter(({ stage }) => stage === "way"));
    for (const { plainText, picture } of ways)
      for (const cannon of picture.cannons.filter((each) => hidden.includes(each))) {
        expect(plainText).not.toContain(fly(riddle, cannon).result);
        expect(picture.paths.find((path) => path.cannon === cannon).verdict).toBe("open");
      }
  }
});

test("two loose ends that one ball joins are a pair, and no shared post", () => {
  const ideas = SEEDS.flatMap((seed) => [...candidateIdeas(positionOfRiddle(smallTwist(seed)))]);
  const joined = ideas.filter(({ paths }) => paths.length === 2 && paths[0].result === paths[1].cannon);
  expect(new Set(joined.map(({ name, balls }) => `${name} ${balls.length}`))).toEqual(new Set(["pair 1"]));
});

test("a twist that ideas solve has a key idea before it is over", () => {
  for (const seed of range(1, 21)) {
    const { view } = begunTwist(seed);
    const titles = explainByIdeas(view) === null ? null : expect.any(String);
    expect(findKeyIdea(view)?.title ?? null).toEqual(titles);
  }
  expect(findKeyIdea(begunTwist(2).view).picture.found).not.toEqual([]);
});

test("asked for a twist's proof, the review opens its solution", () => {
  const store = begunTwist(2);
  store.play({ kind: "give-up" });
  const { game, finish, scene } = controlled(ReviewController, { store, pastViews: () => [] });
  game.dispatch({ kind: "part", part: "proof" });
  while (game.isThinking) finish();
  expect(scene().part).toBe("solution");
  expect(scene().pages.flatMap(({ proof }) => proof)).toEqual([]);
  expect(scene().pages.at(-1).text).toMatch(/^That is every post/);
});
