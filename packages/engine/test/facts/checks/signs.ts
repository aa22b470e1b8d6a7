// The key to a picture is checked against the board that is drawn.

import { knownShot } from "../../../src/fireball/shots.ts";
import { explains, flightOf, shotFrom } from "../on-the-page.ts";

const cellsWith = ({ cells }, sign) =>
  [...cells.values()].filter(({ drawn }) => drawn === sign).map(({ cell }) => cell);

/** Whether the path is the real flight through the posts on the board, or the start of it if it is open. */
function isFlown(sample, { cannon, path, posts, verdict }) {
  const drawn = ["found", "settled", "supposed"].flatMap((sign) => cellsWith(sample, sign));
  // Several paths from one cannon are rivals, and each has its own posts.
  const hasRival = pathsOf(sample).filter((other) => other.cannon === cannon).length > 1;
  const through = hasRival ? posts : drawn;
  const flight = flightOf(sample, through, cannon);
  if (verdict === "open") return `${flight.path.slice(0, path.length)}` === `${path}`;
  // A review draws the board before its `shot`, and may show that the marks foretold it wrongly.
  const shots = [...sample.view.shots, ...(sample.shot && verdict === "wrong" ? [sample.shot] : [])];
  const { result = flight.result } = knownShot(shots, cannon) ?? {};
  const clue = shotFrom(sample, cannon);
  const isRight = clue ? explains(sample, through, [clue]) : flight.result === result;
  return `${flight.path}` === `${path}` && isRight === (verdict === "fits");
}

const pathsOf = ({ page }) => page.picture.paths;

export const checks = {
  settled: (_, sample) =>
    pathsOf(sample).every(({ cannon, posts, path }) => {
      const flight = flightOf(sample, [...posts, ...cellsWith(sample, "settled")], cannon);
      return `${flight.path.slice(0, path.length)}` === `${path}`;
    }),
  clear: (_, sample) =>
    pathsOf(sample).every(({ posts }) => !cellsWith(sample, "clear").some((cell) => posts.includes(cell))),
  shown: (_, sample) => pathsOf(sample).every((path) => path.verdict === "wrong" || isFlown(sample, path)),
  clash: (_, sample) => pathsOf(sample).every((path) => path.verdict !== "wrong" || isFlown(sample, path)),
};
