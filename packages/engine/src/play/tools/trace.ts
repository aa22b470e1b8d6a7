// The `trace` command.

import { andThen, mapResult, type Result } from "../../core/result.ts";
import { type Field, type Flight, fly } from "../../fireball/flight.ts";
import { type Cannon, cannonsOf } from "../../fireball/geometry.ts";
import { type FireballOptions, parseFireballOptions } from "../../fireball/options.ts";
import { parseCannons } from "../../fireball/parse.ts";
import { plainBoardText } from "../../fireball/shown-names.ts";
import { describeFlight, describeShot } from "../../fireball/wording.ts";
import { diagramOf } from "../games/fireball/board-scene.ts";
import type { DrawnReport } from "./drawn-report.ts";

function reportOf(field: Field, named: readonly Cannon[]): DrawnReport {
  const showsPaths = named.length > 0;
  const flights = (showsPaths ? named : cannonsOf(field.size)).map((cannon) => fly(field, cannon));
  const lineOf = (flight: Flight): string =>
    showsPaths ? describeFlight(flight, "->") : describeShot(flight, "->");
  return {
    json: {
      results: Object.fromEntries(flights.map(({ cannon, result }) => [cannon, result])),
      paths: Object.fromEntries(flights.map(({ cannon, path }) => [cannon, path])),
    },
    above: [],
    board: () => diagramOf(field, named),
    path: showsPaths ? flights.flatMap(({ path }) => path) : [],
    below: ["", ...flights.map(lineOf)],
  };
}

/** The paths of the named cannons' balls. With none named, every cannon's result. */
export function traceLayout(options: FireballOptions, cannons: readonly string[]): Result<DrawnReport> {
  return andThen(parseFireballOptions(options), ({ setting, layout = [] }) =>
    mapResult(parseCannons(plainBoardText(cannons.join(" ")), setting.size), (named) =>
      reportOf({ ...setting, posts: layout }, named),
    ),
  );
}
