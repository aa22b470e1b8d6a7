import { expect, test } from "vitest";
import { chartLines } from "./statistics-page.ts";

test("a chart names its axes, and puts each point at its height above its label", () => {
  const lines = chartLines({
    up: "Shots over par",
    across: "Your wins",
    ticks: [
      { text: "Par", height: 0 },
      { text: "+2", height: 0.5 },
      { text: "+4", height: 1 },
    ],
    points: [
      { label: "1", height: 1 },
      { label: "2", height: 0 },
    ],
  });
  const dotBeside = (tick) => lines.find((line) => line.includes(`${tick} ┤`)).indexOf("●");
  const labels = lines.at(-2);
  expect(["+4", "+2", "Par"].map(dotBeside)).toEqual([labels.indexOf("1"), -1, labels.indexOf("2")]);
  expect(lines[0]).toContain("Shots over par");
  expect(lines.at(-1)).toContain("Your wins");
});
