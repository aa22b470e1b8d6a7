import { expect, test } from "vitest";
import { setClock } from "../../../../test/dailies.ts";
import { fire, newRun, openDaily, playAll, winDaily } from "../../../../test/games.ts";
import { endingOf } from "./ending.ts";

const [MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY] = [1, 2, 3, 4, 5].map((day) => `2027-03-0${day}`);

function winOn(device, today, daily = today) {
  setClock(device, today);
  const match = openDaily(device.run, daily);
  winDaily(match);
  return endingOf(match, null).line;
}

test("each day's win gives the streak so far", () => {
  const device = newRun();
  expect([MONDAY, TUESDAY, THURSDAY].map((day) => winOn(device, day))).toEqual([
    "Gold · Your streak has begun",
    "Gold · A streak of 2",
    "Gold · Your streak has begun",
  ]);
});

test("tomorrow's daily claims no streak before its day", () => {
  const device = newRun();
  for (const day of [MONDAY, TUESDAY]) winOn(device, day);
  for (const early of [THURSDAY, WEDNESDAY])
    expect(winOn(device, TUESDAY, early)).toBe("Gold · It counts towards a streak when its day comes");
});

test("a daily that is finished late joins the days on both sides of it", () => {
  const device = newRun();
  winOn(device, MONDAY);
  setClock(device, TUESDAY);
  playAll(openDaily(device.run), fire("top-B"));
  winOn(device, WEDNESDAY);
  expect(winOn(device, WEDNESDAY, TUESDAY)).toBe("Gold · A streak of 3");
});

test("a daily that is finished after its streak has broken says nothing of it", () => {
  const device = newRun();
  setClock(device, MONDAY);
  playAll(openDaily(device.run), fire("top-B"));
  winOn(device, FRIDAY);
  expect(winOn(device, FRIDAY, MONDAY)).toBe("Gold");
});
