// Whether the sentences are true is checked in test/facts.

import { expect, test } from "vitest";
import { begunGame, followHints } from "../../../test/facts/samples.ts";
import { isCertain } from "../../../test/facts/shots.ts";
import { range } from "../../core/numbers.ts";
import { allLessons } from "../../play/course/lessons.ts";
import { GameStore } from "../../play/session/store.ts";
import { fireballGame } from "../game.ts";
import { Meter } from "../solver/meter.ts";
import { isWholeLayout, movesFor } from "./follow.ts";
import { findHint } from "./hint.ts";
import { findProof } from "./proof.ts";

function checkPage(page) {
  expect(page.text.split(" ").length, page.text).toBeLessThanOrEqual(45);
  expect(page.plainText?.split(" ").length ?? 0, page.plainText).toBeLessThanOrEqual(50);
  expect(page.picture.paths.length).toBeLessThanOrEqual(3);
}

function checkHint(sample) {
  const { hint, view } = sample;
  if (hint.kind === "idea") {
    expect(hint.pages.map(({ stage }) => stage).join()).toMatch(/^look,(way,)?why(,why)*$/);
    for (const { picture } of hint.pages)
      expect(isCertain(sample, { empties: picture.known.empties })).toBe(true);
  }
  for (const mark of ["posts", "maybes", "empties"])
    expect(new Set(hint.pages.flatMap(({ moves }) => moves?.[mark] ?? []))).toEqual(new Set(hint[mark]));
  if (hint.provable.length > 0) {
    const proof = findProof({ ...view, posts: hint.provable }, new Meter());
    expect(hint.hasShortProof).toBe(proof.length <= 12);
    expect(proof.flatMap(({ moves }) => moves?.posts ?? [])).toEqual(expect.arrayContaining(hint.provable));
    for (const { moves } of proof) expect(isCertain(sample, moves ?? {})).toBe(true);
  }
  if (isWholeLayout(hint)) return;
  expect(movesFor(hint, view)).not.toEqual([]);
  expect(isCertain(sample, hint)).toBe(true);
}

test("whatever the player has marked, a hint is short and has a right move, and its answer wins", () => {
  for (const seed of range(1, 150)) {
    const store = begunGame(seed);
    const samples = [...followHints(store)].filter(({ isProof }) => !isProof);
    for (const { page } of samples) checkPage(page);
    samples.filter(({ page, hint }) => page === hint.pages[0]).forEach(checkHint);
    if (samples.at(-1).hint.kind === "answer") expect(store.view.ending).toBe("solved");
  }
}, 60_000);

test("short, right hints solve every board of the course that has posts to mark", () => {
  for (const { riddle } of allLessons().filter(({ kind }) => kind === "mark")) {
    const store = new GameStore(fireballGame, riddle);
    while (!store.view.isOver) {
      const hint = findHint(store.view, new Meter());
      const moves = movesFor(hint, store.view);
      for (const page of hint.pages) checkPage(page);
      expect(riddle.posts).toEqual(expect.arrayContaining(hint.posts));
      expect(moves).not.toEqual([]);
      for (const move of moves) store.play(move);
    }
    expect(store.view.ending).toBe("solved");
  }
});
