import { expect, test } from "vitest";
import { trendOf } from "./trend.ts";

const overPar = (...values) =>
  trendOf({
    measure: "shots",
    times: [],
    trend: values.map((overPar, at) => ({ label: `${at + 1}`, overPar })),
  });
const texts = ({ ticks }) => ticks.map(({ text }) => text);

test("a win under par lies below the line of par", () => {
  const trend = overPar(6, 0, -2);
  expect(texts(trend).slice(1)).toEqual(["Par", "+2", "+4", "+6"]);
  expect(trend.points.map(({ height }) => height)).toEqual([1, 0.25, 0]);
  expect(trend.ticks.find(({ isZero }) => isZero).height).toBe(0.25);
});

test("wins that are all on par still have an axis", () => {
  expect(texts(overPar(0, 0))).toEqual(["Par", "+1"]);
});

test("times are marked in round minutes, and are given in words too", () => {
  const trend = trendOf({ measure: "wins", trend: [], times: [170, 45] });
  expect(texts(trend)).toEqual(["0:00", "1:00", "2:00", "3:00"]);
  expect(trend.description).toBe("The times of your latest wins, oldest first. 1: 2:50; 2: 0:45.");
});

test("one very slow win does not crowd the axis", () => {
  expect(trendOf({ measure: "wins", trend: [], times: [30, 80_000] }).ticks).toHaveLength(5);
});
