import { expect, test } from "vitest";
import { newRun, playAll } from "../../../test/games.ts";
import { entriesWithPars, missingPars } from "./pars.ts";

test("a game that was left before its par was ready gets it when the games are listed", () => {
  const { run, fireball } = newRun();
  playAll(fireball({ seed: "ember" }), { kind: "give-up" });
  expect(run.saves.collect().games[0].par).toBeNull();
  expect(entriesWithPars(run.matches).entries[0].par).toBe(4);
});

test("a board beyond the levels does not hold the list up", () => {
  const { run, fireball } = newRun();
  playAll(fireball({ size: "12", posts: "8" }), { kind: "give-up" });
  expect(missingPars(run.matches, run.saves.entries().entries)).toEqual([]);
});
