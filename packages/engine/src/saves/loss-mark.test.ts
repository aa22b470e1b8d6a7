import { expect, test, vi } from "vitest";
import { fire, newRun, openDaily, playAll } from "../../test/games.ts";
import { LossMark } from "./loss-mark.ts";

function newPlace() {
  let kept = "";
  return { read: () => kept, write: (text) => (kept = text) };
}

function fail() {
  throw new Error("blocked");
}

let runs = 0;

/** A run whose storage is full until `mend` is called. */
function visit(...places) {
  const { run, world } = newRun();
  const mark = new LossMark(run.storage, places, `run${runs++}`);
  const spies = ["write", "swap"].map((method) => vi.spyOn(world.shelf, method).mockImplementation(fail));
  const match = openDaily(run);
  return {
    mark,
    move: (cannon = "top-A") => playAll(match, fire(cannon)),
    mend: () => spies.map((spy) => spy.mockRestore()),
  };
}

const saidNextTime = (...places) => visit(...places).mark.getSnapshot();

test("later runs say that a game was not saved, until that is dismissed", () => {
  const place = newPlace();
  visit(place).move();
  expect([saidNextTime(place), saidNextTime(place)]).toEqual(
    Array(2).fill(expect.stringContaining("not being saved")),
  );
  const { mark } = visit(place);
  mark.dismiss();
  expect([mark.getSnapshot(), saidNextTime(place)]).toEqual([null, null]);
});

test("a game with no move is no loss", () => {
  const place = newPlace();
  visit(place);
  expect(saidNextTime(place)).toBeNull();
});

test("nothing is said of a game that was saved after all", () => {
  const place = newPlace();
  const { move, mend } = visit(place);
  move();
  mend();
  move("top-B");
  expect(saidNextTime(place)).toBeNull();
});

test("a run that saves its game after all does not hide another's loss", () => {
  const place = newPlace();
  const [lucky, unlucky] = [visit(place), visit(place)];
  lucky.move();
  unlucky.move();
  lucky.mend();
  lucky.move("top-B");
  expect(saidNextTime(place)).not.toBeNull();
});

test("dismissing an earlier loss does not hide this run's", () => {
  const place = newPlace();
  visit(place).move();
  const { mark, move } = visit(place);
  move();
  mark.dismiss();
  expect(saidNextTime(place)).not.toBeNull();
});

test("one place is enough if another is blocked", () => {
  const places = [{ read: fail, write: fail }, newPlace()];
  visit(...places).move();
  expect(saidNextTime(...places)).not.toBeNull();
});
