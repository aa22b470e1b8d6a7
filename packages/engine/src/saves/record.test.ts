import fc from "fast-check";
import { expect, test } from "vitest";
import { openSaved } from "../../test/games.ts";
import { damage, playedGames } from "../../test/played.ts";
import { parseJson } from "../core/json.ts";
import { GAMES } from "../play/games.ts";
import { Run } from "../play/run.ts";
import { readSavedGame } from "./saved-game.ts";

const RECORD = {
  version: 3,
  id: "abcdef123456",
  origin: null,
  ended: null,
  seconds: 0,
  game: "fireball",
  puzzle: "fireball 10 1 F4",
  log: ["left-3", "post F4"],
  standing: "counted",
  started: "2027-01-15T12:00:00.000Z",
  day: "2027-01-15",
  daily: null,
  par: null,
};

const readRecord = (json) => readSavedGame(GAMES, json);

test("any game opens in another run exactly as it was left, undo and redo included", () => {
  fc.assert(
    fc.property(playedGames, ({ match, world }) => {
      const again = openSaved(new Run(world), match.id);
      expect(again.store.getSnapshot()).toEqual(match.store.getSnapshot());
      expect(again.tags).toEqual(match.tags);
    }),
  );
});

test("a damaged record is read or refused, and never throws", () => {
  fc.assert(
    fc.property(
      playedGames,
      fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...'0179aZ"- ,\u001b')), {
        minLength: 20,
        maxLength: 20,
      }),
      ({ match, world }, blows) => {
        for (const blow of blows) {
          const read = readRecord(parseJson(damage(world.shelf.read(`games/${match.id}`), ...blow)).value);
          expect(read.ok ? read.value.record.puzzle : read.message).toMatch(/^\P{Cc}+$/u);
        }
      },
    ),
  );
});

test.each([
  [{ log: ["left-3", "left-4"] }, "no-shots"],
  [{ log: ["answer"] }, "wrong-count"],
  [{ log: ["undo"] }, "no-such-move"],
  [{ id: "../../secret" }, "bad-record"],
  [{ started: "2027-13-45T00:00:00Z" }, "bad-record"],
  [{ day: "2027-02-30" }, "bad-record"],
  [{ log: ["give-up", "hint"] }, "game-over"],
  [{ game: "chess" }, "newer-version"],
  [{ version: 1 }, "bad-record"],
  [{ version: 4, log: "anything" }, "newer-version"],
])("%j is refused", (change, reason) => {
  expect(readRecord(RECORD).ok).toBe(true);
  expect(readRecord({ ...RECORD, ...change }).reason).toBe(reason);
});

test("another spelling is the same record", () => {
  const respelt = {
    ...RECORD,
    id: "ABCDEF123456",
    log: ["LEFT-3 ", "Post f4"],
    started: "2027-01-15T13:00:00+01:00",
  };
  expect(readRecord(respelt).value.record).toEqual(RECORD);
});
