import { describe, expect, test } from "vitest";
import { range } from "../../core/numbers.ts";
import { unwrap } from "../../core/result.ts";
import { type Field, fly, type Shot } from "../flight.ts";
import { dealer } from "../generate.ts";
import { settingOf } from "../levels.ts";
import { postsBetween } from "../post-count.ts";
import { knownShot } from "../shots.ts";
import { analyse, countLayouts } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";
import { findTwin } from "../solver/twins.ts";
import { type ComputerKind, chooseMove, findProgress } from "./computers.ts";

const KINDS = ["novice", "amateur", "computer"] as const;
const EASY = settingOf("easy");

function layoutsOf(setting, count: number): Field[] {
  const deal = dealer({ setting, kind: "standard" }, "computers");
  return range(1, count).map(() => unwrap(deal()));
}

function seek(kind: ComputerKind, field: Field, variation: number, setting = EASY) {
  const shots: Shot[] = [];
  for (;;) {
    const position = { ...setting, shots };
    const move = chooseMove({ kind, position, variation, isLastTurn: false }, new Meter());
    if ("posts" in move) return { shots, answer: move.posts };
    shots.push({ cannon: move.cannon, result: fly(field, move.cannon).result });
  }
}

describe("on 40 easy layouts", () => {
  const fields = layoutsOf(EASY, 40);
  const gamesOf = (kind) => fields.map((field, variation) => ({ field, ...seek(kind, field, variation) }));
  const games = { novice: gamesOf("novice"), amateur: gamesOf("amateur"), computer: gamesOf("computer") };

  test("the computer needs fewer shots than the amateur, and the amateur fewer than the novice", () => {
    const total = (kind) => games[kind].flatMap(({ shots }) => shots).length;
    expect(total("computer")).toBeLessThan(total("amateur"));
    expect(total("amateur")).toBeLessThan(total("novice"));
  });

  test.each(KINDS)("the %s answers rightly, as soon as one layout is left", (kind) => {
    for (const { field, shots, answer } of games[kind]) {
      expect(answer).toEqual(field.posts);
      expect(countLayouts({ ...EASY, shots }, new Meter()).layouts).toBe(1);
      expect(countLayouts({ ...EASY, shots: shots.slice(0, -1) }, new Meter()).layouts).toBeGreaterThan(1);
    }
  });

  test.each(KINDS)("the %s never fires a cannon whose result it knows", (kind) => {
    for (const { shots } of games[kind]) {
      expect(shots.filter(({ cannon }, at) => knownShot(shots.slice(0, at), cannon))).toEqual([]);
    }
  });
});

test.each(KINDS)("the %s plays one layout in many ways, and one variation in one way", (kind) => {
  const [field] = layoutsOf(EASY, 1);
  const play = (variation) => JSON.stringify(seek(kind, field, variation));
  expect(new Set(range(1, 12).map(play)).size).toBeGreaterThan(5);
  expect(play(3)).toBe(play(3));
});

test("the opening book serves on a turned board, so the slowest positions cost nothing", () => {
  const openings = range(1, 40).map((variation) => {
    const meter = new Meter();
    meter.part = () => expect.unreachable("It searched.");
    const shots: Shot[] = [];
    while (shots.length < 6) {
      const position = { ...settingOf("expert"), shots };
      const move = chooseMove({ kind: "computer", position, variation, isLastTurn: false }, meter);
      shots.push({ cannon: move.cannon, result: "back" });
    }
    return JSON.stringify(shots);
  });
  expect(new Set(openings).size).toBe(8);
});

test("past its limits, it still aims, by the layouts with fewer posts, and claims no count", () => {
  const meter = new Meter();
  meter.part = () => new Meter(10);
  const shots: Shot[] = [{ cannon: "top-B", result: "left-2" }];
  const position = { ...settingOf("fog"), shots };
  const { cannon } = chooseMove({ kind: "computer", position, variation: 1, isLastTurn: false }, meter);
  const thinner = { ...position, postCount: { min: 3, max: 5, weights: [3, 5, 10] } };
  expect(cannon).toBe(analyse(thinner, new Meter()).best?.cannon);
  expect(findProgress(position, meter)).toEqual({ layouts: null, sure: [] });
});

test.each(KINDS)("in fog the %s finds every post, however many there are", (kind) => {
  const setting = { ...EASY, size: 6, postCount: postsBetween(1, 3) };
  const fields = layoutsOf(setting, 12);
  expect(new Set(fields.map(({ posts }) => posts.length)).size).toBe(3);
  for (const field of fields) expect(seek(kind, field, 1, setting).answer).toEqual(field.posts);
});

test("on a last turn it answers with a layout that fits its shots and has no twin", () => {
  for (const field of layoutsOf(EASY, 15)) {
    const shots = seek("computer", field, 1).shots.slice(0, -1);
    const turn = { kind: "novice", position: { ...EASY, shots }, variation: 1, isLastTurn: true } as const;
    const guess = { ...field, posts: chooseMove(turn, new Meter()).posts };
    expect(shots.map(({ cannon }) => fly(guess, cannon))).toMatchObject(shots);
    expect(findTwin(guess)).toBeNull();
  }
});

test("its progress goes from every layout and no sure post to one layout and all of them", () => {
  const [field] = layoutsOf(EASY, 1);
  const { shots } = seek("computer", field, 1);
  expect(findProgress({ ...EASY, shots: [] }, new Meter())).toEqual({ layouts: 41_664, sure: [] });
  expect(findProgress({ ...EASY, shots }, new Meter())).toEqual({ layouts: 1, sure: field.posts });
});
