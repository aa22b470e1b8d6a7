import { expect, test } from "vitest";
import { newRun, playAll, remove } from "../../../../test/games.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { Coach, startInlineWorker } from "../../session/coach.ts";
import { TableController } from "./controller.ts";

const THROW = { kind: "throw", dice: 2 };

const namesAt = (match) => match.store.view.seats.map(({ name }) => name);

/** The first seat scores 76, and the second wins with 74. */
function secondWins(run, players) {
  const match = openMatch(run, { game: "table", players, rounds: "1", rolls: "1 1,1 1,2 2,2 2" });
  const game = new TableController(match, new Coach(startInlineWorker), { handsOver: true });
  const events = [];
  game.onEvent((event) => events.push(event));
  game.connect();
  playAll(match, THROW, remove(2), THROW, THROW, remove(4), THROW);
  return { match, events };
}

test.each([
  ["Red,computer", false],
  ["computer,Red", true],
  ["Red,Blue", true],
])("when the second of %s wins, the ending is a win: %s", (players, isWin) => {
  expect(secondWins(newRun().run, players).events).toContainEqual({ kind: "ended", isWin, speech: "" });
});

test("the next seat goes first in each rematch, and machines are numbered as they sit", () => {
  const { run } = newRun();
  const second = openMatch(run, { after: openMatch(run, { game: "table", players: "novice,Red,novice" }) });
  expect(namesAt(second)).toEqual(["Red", "Novice 1", "Novice 2"]);
  expect(namesAt(openMatch(run, { after: second }))).toEqual(["Novice 1", "Novice 2", "Red"]);
});

test("the same players resume their rematch", () => {
  const { run } = newRun();
  const rematch = openMatch(run, { after: secondWins(run, "Red,Blue").match });
  playAll(rematch, THROW);
  const resumed = openMatch(run, { game: "table", players: "Red,Blue", rounds: "1" });
  expect([resumed.id, namesAt(resumed)]).toEqual([rematch.id, ["Blue", "Red"]]);
});
