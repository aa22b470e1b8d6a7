// Which groups of one, two or three shots have exactly one simplest explanation.
import type { Shot } from "../flight.ts";
import type { Route, RouteSearch } from "./routes.ts";

export interface SoleRoute {
  readonly shots: readonly Shot[];
  readonly route: Route;
}

interface Group {
  /** Places in the list of shots, rising. */
  readonly members: readonly number[];
  /** The groups with one shot fewer. */
  readonly parts: readonly Group[];
  /** The fewest new posts that explain it; infinite until that is found. */
  cost: number;
  /** Its simplest explanations: all of them for one shot, and at most two for more. */
  routes: readonly Route[];
}

const MOST_SHOTS = 3;

/** Every group with one more shot, leaving out those with a part that nothing explains. */
function grown(groups: readonly Group[], shotCount: number): Group[] {
  const keyOf = (members: readonly number[]): number =>
    members.reduce((key, member) => key * shotCount + member, 0);
  const explained = groups.filter(({ routes }) => routes.length > 0);
  const byKey = new Map(explained.map((group) => [keyOf(group.members), group]));
  const larger: Group[] = [];
  for (const group of explained) {
    for (let added = group.members.at(-1)! + 1; added < shotCount; added++) {
      const members = [...group.members, added];
      const parts = members.map((_, at) => byKey.get(keyOf(members.toSpliced(at, 1))));
      if (parts.every((part) => part !== undefined))
        larger.push({ members, parts, cost: Infinity, routes: [] });
    }
  }
  return larger;
}

/** Whether the route only adds to what fewer of the shots say already. */
function repeatsPart({ parts }: Group, route: Route): boolean {
  return parts.some(
    (part) =>
      (part.routes.length === 1 &&
        part.routes[0]!.posts.every((index) => route.posts.includes(index)) &&
        part.routes[0]!.empties.every((index) => route.empties.includes(index))) ||
      repeatsPart(part, route),
  );
}

/** Smaller groups come first, then those with fewer new posts, and then the order of the shots decides. */
export function* soleRoutes(search: RouteSearch, shots: readonly Shot[]): Generator<SoleRoute> {
  const singles = shots.map((_, at): Group => ({ members: [at], parts: [], cost: Infinity, routes: [] }));
  // The shot that needs most posts leaves the fewest to try for the others.
  const hardestFirst = (a: number, b: number): number =>
    singles[b]!.cost - singles[a]!.cost || singles[a]!.routes.length - singles[b]!.routes.length;
  const shotsOf = (members: readonly number[]): Shot[] => members.map((member) => shots[member]!);

  let groups = singles;
  for (let size = 1; size <= MOST_SHOTS; size++) {
    if (size > 1) groups = grown(groups, shots.length);
    for (let cost = 0; cost <= search.postsLeft; cost++) {
      for (const group of groups) {
        if (group.cost < cost || group.parts.some((part) => part.cost > cost)) continue;
        group.routes =
          size === 1
            ? search.routesOf(shots[group.members[0]!]!, cost)
            : search.jointRoutes(shotsOf(group.members.toSorted(hardestFirst)), cost, 2);
        const [route, rival] = group.routes;
        if (route === undefined) continue;
        group.cost = cost;
        if (rival === undefined && !repeatsPart(group, route)) yield { shots: shotsOf(group.members), route };
      }
    }
  }
}
