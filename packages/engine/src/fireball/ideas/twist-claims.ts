// What there is to say about an idea that turns on a twist. A hidden exit is named only once its posts are.

import { twistIdeasMessages } from "../../words/twist-ideas.ts";
import { fieldOf, fly, isExit, missOf, type Shot, turnsAtPosts } from "../flight.ts";
import type { Cannon } from "../geometry.ts";
import { howItEnded } from "../pictures/page.ts";
import { outcomeOf } from "../shots.ts";
import type { IdeaClaim } from "./claims.ts";
import type { Idea, IdeaPath } from "./idea.ts";
import { mirrorsOn } from "./twisted.ts";

function whyTheEmberMatters({ twist }: Idea): IdeaClaim[] {
  if (twist?.ember === undefined) return [];
  return [
    { naming: twistIdeasMessages.missesEmber({ cell: twist.ember, isDetour: twist.name === "detour" }) },
  ];
}

/** Why the posts so far, or a route that looks as good, will not do. It gives no post away. */
export function whyTheTwistMatters(idea: Idea): IdeaClaim[] {
  const { shots, twist } = idea;
  if (twist === null || twist.ember !== undefined) return whyTheEmberMatters(idea);
  if (shots.length === 1) return [soFar(idea, shots[0] as Shot)];
  if (twist.name === "pair") return [{ naming: twistIdeasMessages.mustPair() }];
  const naming = shots.flatMap(({ cannon, turns }) =>
    turns === undefined ? [] : twistIdeasMessages.mustTurn({ cannon, turns }),
  );
  return [{ naming }];
}

/** A ball that only misses its ember makes a detour, which is told instead. */
function soFar({ position, taken }: Idea, shot: Shot): IdeaClaim {
  const field = fieldOf(position, taken.posts);
  const flight = fly(field, shot.cannon);
  const fault = missOf(field, shot);
  const end = !isExit(flight.result) ? "back" : shot.among ? "loose" : "other";
  const naming = twistIdeasMessages.soFar({
    fault: fault === "turns" ? fault : end,
    exitCannon: outcomeOf(flight).exitCannon,
    turns: turnsAtPosts(field, flight),
  });
  return { naming };
}

/** Where a ball with a hidden exit comes out, or else the mirrors that it meets. */
export function whereItGoes({ position, balls }: Idea, ball: IdeaPath): IdeaClaim[] {
  const { cannon, shot, path } = ball;
  const values = { cannon, isAlone: balls.length === 1, turns: turnsAtPosts(position, ball) };
  const exitCannon = ball.result as Cannon;
  if (shot.among !== undefined) return [{ naming: twistIdeasMessages.pairs({ cannon, exitCannon }) }];
  if (shot.turns !== undefined) return [{ naming: twistIdeasMessages.comesOut({ ...values, exitCannon }) }];
  const cells = mirrorsOn(position, path);
  const naming = twistIdeasMessages.atMirrors({ ...values, cells, count: cells.length });
  return cells.length > 0 ? [{ naming, aside: "mirrors" }] : [];
}

export function claimsOfTwist(idea: Idea): IdeaClaim[] {
  const { shots, posts, balls } = idea;
  const values = { posts, count: posts.length };
  const ways = balls.flatMap((ball) => whereItGoes(idea, ball));
  const [shot, other] = shots;
  if (shot !== undefined && other === undefined)
    return [
      howItEnded(shot),
      ...whyTheEmberMatters(idea),
      { naming: twistIdeasMessages.simplest(values) },
      ...ways,
    ];
  const cannons = shots.map(({ cannon }) => cannon);
  return [
    ...whyTheEmberMatters(idea),
    { naming: twistIdeasMessages.simplestForAll({ ...values, cannons }) },
    ...ways,
  ];
}
