// The ideas that belong to twists. Each is chosen by what its clues say, and by whether that matters.

import type { Board, Shot } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import type { Position } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";
import type { IdeaPath } from "./idea.ts";
import { RouteSearch } from "./routes.ts";

export type TwistIdeaName = "pair" | "counting" | "detour" | "ember" | "mirror";

export interface Twisted {
  readonly name: TwistIdeaName;
  /** For a detour or an ember: the one without which the shots have another explanation. */
  readonly ember?: Cell;
}

export function mirrorsOn({ mirrors = {} }: Board, path: readonly Cell[]): Cell[] {
  return [...new Set(path.filter((cell) => cell in mirrors))];
}

function tellingEmber(
  position: Position,
  taken: Settled,
  shots: readonly Shot[],
  cost: number,
): Twisted | null {
  const told = shots.flatMap((shot): Twisted[] => {
    const { ember, ...bare } = shot;
    if (ember === undefined) return [];
    const search = new RouteSearch(position, taken, new Meter());
    const loosened = [...shots.filter((other) => other !== shot), bare];
    if (search.jointRoutes(loosened, cost - 1, 1).length > 0) return [{ name: "detour", ember }];
    return search.jointRoutes(loosened, cost, 2).length > 1 ? [{ name: "ember", ember }] : [];
  });
  return told.find(({ name }) => name === "detour") ?? told[0] ?? null;
}

/** Of the idea whose `paths` take `cost` new posts. */
export function twistOf(
  position: Position,
  taken: Settled,
  paths: readonly IdeaPath[],
  cost: number,
): Twisted | null {
  const shots = paths.map(({ shot }) => shot);
  if (shots.some(({ among }) => among !== undefined)) return { name: "pair" };
  const ember = tellingEmber(position, taken, shots, cost);
  if (ember !== null) return ember;
  if (shots.some(({ turns }) => turns !== undefined)) return { name: "counting" };
  const [{ path }, other] = paths as [IdeaPath, IdeaPath?];
  return other === undefined && mirrorsOn(position, path).length > 0 ? { name: "mirror" } : null;
}
