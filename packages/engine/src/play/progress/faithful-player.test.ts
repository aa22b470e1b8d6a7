// Three years of one player, who solves all three daily puzzles every day on whichever device is at hand.
import { expect, test } from "vitest";
import { setClock, winIn } from "../../../test/dailies.ts";
import {
  exported,
  imported,
  mark,
  newRun,
  openCode,
  openDaily,
  otherDevice,
  playAll,
} from "../../../test/games.ts";
import { Random } from "../../core/random.ts";
import { unwrap } from "../../core/result.ts";
import { dailyPuzzle } from "../../fireball/daily.ts";
import { riddleOfDay } from "../../fireball/riddles/book.ts";
import { twistOfDay } from "../../fireball/twists/book.ts";
import { dayNumber, dayOfNumber } from "../../saves/days.ts";
import { TestWorld } from "../../testing/world.ts";
import { RIDDLE } from "../games/riddle/definition.ts";
import { CalendarController } from "./calendar-controller.ts";
import { ProgressController } from "./controller.ts";

const DAYS = 3 * 365;
/** Each swap replays every game so far, so most come early. */
const SWAP_DAYS = [10, 40, 100, 300, DAYS - 1];
const SHOTS = { gold: 2, silver: 10, bronze: 14 };
const MEDALS = Object.keys(SHOTS);

const dateOf = (day) => dayOfNumber(dayNumber("2027-01-01") + day);

function solveDailyRiddles({ run }, date) {
  for (const [game, { posts }] of Object.entries({ riddle: riddleOfDay(date), twist: twistOfDay(date) })) {
    const { match } = run.open({ game, date });
    if (!match.isOver) playAll(match, mark(posts));
  }
}

/** A seed can deal the very riddle of some day, before that day or after it. */
function solveDealtRiddle({ run }, day) {
  const puzzle = riddleOfDay(dateOf(day));
  playAll(run.matches.begin(RIDDLE, { puzzle }), mark(puzzle.posts));
}

/** Its ids are like no other device's, however many it makes. */
function deviceNamed(name) {
  const world = new TestWorld();
  let seeds = 0;
  world.freshSeed = () => `${name} ${seeds++}`;
  return newRun(world);
}

class Player {
  random = new Random("faithful");
  devices = [deviceNamed("phone"), deviceNamed("laptop")];
  /** By day: the best medal won, and the shots of each friend whose result was opened. */
  medals = new Map();
  friends = new Map();

  chance = (oneIn) => this.random.integer(1, oneIn) === 1;
  pick = (items) => items[this.random.integer(0, items.length - 1)];

  solve(device, day) {
    const match = openDaily(device.run, dateOf(day));
    if (!match.store.view.isOver) {
      const medal = this.pick(MEDALS);
      winIn(match, SHOTS[medal]);
      this.medals.set(
        day,
        MEDALS.find((each) => each === medal || each === this.medals.get(day)),
      );
    }
    solveDailyRiddles(device, dateOf(day));
  }

  hearFromFriend(device, day) {
    const friend = otherDevice(this.random.integer(2, 9));
    const shots = this.random.integer(1, 17);
    if (this.friends.get(day)?.includes(shots)) return;
    setClock(friend, dateOf(day), "07:00");
    const won = winIn(openDaily(friend.run), shots, dailyPuzzle(dateOf(day)).posts);
    openCode(device.run, won.share().puzzleCode);
    this.friends.set(day, [...(this.friends.get(day) ?? []), shots]);
  }

  live(day) {
    const [device, other] = this.chance(2) ? this.devices : this.devices.toReversed();
    setClock(device, dateOf(day));
    setClock(other, dateOf(day), "18:00");
    if (this.chance(10)) solveDealtRiddle(device, day + this.random.integer(-3, 9));
    if (this.chance(20)) this.hearFromFriend(this.pick(this.devices), day);
    if (this.chance(40)) this.hearFromFriend(device, day + 1);
    // A day that was solved early needs nothing more.
    if (!this.medals.has(day)) this.solve(device, day);
    if (this.chance(20)) this.solve(other, day);
    if (this.chance(20)) this.hearFromFriend(device, day);
    if (this.chance(25)) this.solve(device, day + this.random.integer(1, 9));
    if (this.chance(25)) this.solve(device, day - this.random.integer(1, 30));
    if (this.chance(50)) {
      setClock(device, dateOf(day - 1), "20:00");
      this.solve(device, day - 1);
    }
  }

  swap() {
    const [first, second] = this.devices;
    unwrap(imported(first, exported(second)));
    unwrap(imported(second, exported(first)));
  }
}

function streaksOn(device, day) {
  setClock(device, dateOf(day), "22:00");
  const streaks = new ProgressController(device.run)
    .getSnapshot()
    .totals.dailies.map(({ current }) => current);
  expect(new CalendarController(device.run).getSnapshot().streaks.map(({ current }) => current)).toEqual(
    streaks,
  );
  return streaks;
}

function medalsOn({ run }) {
  const marks = new Map();
  const calendar = new CalendarController(run);
  while (calendar.getSnapshot().month >= "2026-12") {
    const { days, previous } = calendar.getSnapshot();
    for (const day of days.filter(({ isPlayed }) => isPlayed)) marks.set(day.day, day.marks[0].mark);
    calendar.dispatch({ kind: "choose", day: `${previous}-01` });
  }
  return marks;
}

test("a faithful player never loses a streak, a medal or a friend's result", { timeout: 600_000 }, () => {
  const player = new Player();
  for (let day = 0; day < DAYS; day++) {
    player.live(day);
    if (!SWAP_DAYS.includes(day)) continue;
    player.swap();
    const [first, second] = player.devices;
    expect(streaksOn(first, day)).toEqual(Array(3).fill(day + 1));
    setClock(second, dateOf(day), "19:00");
    solveDealtRiddle(second, 0);
    expect(streaksOn(second, day - 1), "after flying west").toEqual(Array(3).fill(day + 1));
  }

  const won = new Map(
    [...player.medals].flatMap(([day, medal]) => (day < DAYS ? [[dateOf(day), medal]] : [])),
  );
  expect(player.friends.size).toBeGreaterThan(100);
  for (const device of player.devices) {
    setClock(device, dateOf(DAYS - 1), "23:00");
    expect(medalsOn(device)).toEqual(won);
    for (const [day, shots] of player.friends) {
      const kept = openDaily(device.run, dateOf(day)).friends.map(({ figure }) => figure);
      expect(kept.toSorted(), dateOf(day)).toEqual(shots.toSorted());
    }
  }
});
