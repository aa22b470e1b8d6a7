import fc from "fast-check";
import { expect, test } from "vitest";
import {
  exported,
  fire,
  imported,
  mark,
  newRun,
  openDaily,
  otherDevice,
  playAll,
  RESUME,
  remove,
} from "../../test/games.ts";
import { unwrap } from "../core/result.ts";
import { dailyPuzzle } from "../fireball/daily.ts";
import { fireballNotation } from "../fireball/notation.ts";
import { isBegun } from "../progress/go-on.ts";
import { continues } from "./record.ts";
import { STANDING_NAMES } from "./standing.ts";

const DAY = "2027-01-15";
const WIN = [`post ${dailyPuzzle(DAY).posts.join(" ")}`, "answer"];

const copy = (id, log, more) => ({
  version: 3,
  id,
  origin: null,
  game: "fireball",
  puzzle: fireballNotation.writePuzzle(dailyPuzzle(DAY)),
  log,
  standing: "counted",
  started: `${DAY}T09:00:00.000Z`,
  ended: null,
  day: DAY,
  daily: DAY,
  par: null,
  seconds: 0,
  ...more,
});

/** Imports each list of records as a file of its own. */
function after(...files) {
  const device = newRun();
  for (const games of files)
    unwrap(imported(device, JSON.stringify({ format: "tinderbox", version: 3, games })));
  return { ...device, records: device.run.saves.collect().games.map(({ record }) => record) };
}

const EARLY = copy("origin1", ["left-1"]);
const SOLVED = copy("origin1", ["left-1", "left-2", ...WIN]);
const FORKED = copy("forked1", ["left-1", "left-3"], { standing: "practice" });

test.each([
  ["an early state, then both ways", [[EARLY], [SOLVED, FORKED]]],
  ["both ways, the fork first", [[FORKED, SOLVED]]],
  ["the fork, the early state, then the win", [[FORKED], [EARLY], [SOLVED]]],
])("%s leaves both copies and a counted win", (_, files) => {
  const { records, statistics, run } = after(...files);
  expect(records).toEqual([FORKED, SOLVED]);
  expect([statistics().dailies[0].current, openDaily(run).id]).toEqual([1, "origin1"]);
});

test("equal logs become one, with the better standing and the earlier end", () => {
  const counted = { ...SOLVED, ended: `${DAY}T11:00:00.000Z` };
  const earlier = { ...SOLVED, standing: "seen-answer", ended: `${DAY}T10:00:00.000Z`, par: 7 };
  expect(after([counted], [earlier]).records).toEqual([{ ...earlier, standing: "counted" }]);
});

test("two ways under one id get ids of their own, whichever came first", () => {
  const other = copy("origin1", ["left-1", "left-3"]);
  const { records } = after([SOLVED], [other]);
  expect(new Set(records.map(({ id }) => id)).size).toBe(2);
  expect(after([other], [SOLVED]).records).toEqual(records);
});

test("a damaged record keeps its place, and the game with its id is imported beside it, once", () => {
  const device = newRun();
  device.world.shelf.write("games/origin1", "{oops");
  const file = JSON.stringify({ format: "tinderbox", version: 3, games: [SOLVED] });
  expect([imported(device, file).value, imported(device, file).value]).toEqual([
    "Imported 1 game; 0 already here.",
    "Imported 0 games; 1 already here.",
  ]);
  expect(device.world.shelf.read("games/origin1")).toBe("{oops");
});

function playOn({ run, fireball, dice }, pick) {
  const match = [
    () => openDaily(run),
    () => openDaily(run, run.today, true),
    () => fireball({ seed: "ember", ...RESUME }),
    () => fireball(RESUME),
    () => dice({ seed: "ember", ...RESUME }),
  ][pick % 5]();
  const { store } = match;
  const choice = (pick >> 4) % 8;
  if (store.view.isOver) return;
  if (choice === 0) store.assist("hint");
  else if (match.game === "elimination") store.play(remove(...store.view.removals.at(-(choice % 2))));
  else if (choice === 1) store.play({ kind: "give-up" });
  else if (choice < 4)
    playAll(match, mark(run.saves.load(match.id).value?.puzzle.posts ?? dailyPuzzle(run.today).posts), {
      kind: "answer",
    });
  else store.play(fire(`left-${choice}`));
}

const gamesOn = ({ run }) => run.saves.collect().games.filter((saved) => isBegun(run.saves, saved));

test("three devices that play, export and import in any order converge, and lose no game or result", () => {
  const step = fc.tuple(
    fc.nat(2),
    fc.constantFrom("play", "play", "play", "export", "import"),
    fc.noBias(fc.nat()),
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 60, size: "max" }), (steps) => {
      const devices = [0, 1, 2].map(otherDevice);
      const files = [exported(devices[0])];
      const everSeen = [];
      for (const [at, action, pick] of steps) {
        if (action === "play") playOn(devices[at], pick);
        else if (action === "export") files.push(exported(devices[at]));
        else unwrap(imported(devices[at], files[pick % files.length]));
        everSeen.push(...gamesOn(devices[at]));
      }
      const last = devices.map(exported);
      devices.forEach((device, at) => {
        for (const file of [...last.slice(at), ...last.slice(0, at), ...files])
          unwrap(imported(device, file));
      });

      for (const device of devices.slice(1))
        expect([exported(device), device.statistics()]).toEqual([
          exported(devices[0]),
          devices[0].statistics(),
        ]);
      const kept = gamesOn(devices[0]);
      for (const { record, view } of everSeen) {
        const heir = kept.find((saved) => continues(saved.record, record));
        expect(heir).toBeDefined();
        if (view.isOver)
          expect(STANDING_NAMES.indexOf(heir.standing)).toBeLessThanOrEqual(
            STANDING_NAMES.indexOf(record.standing),
          );
      }
    }),
    { numRuns: 40 },
  );
});
