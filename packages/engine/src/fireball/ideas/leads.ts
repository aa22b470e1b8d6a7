// How far the known posts take an idea's balls, and which new post is the easiest to find from there.

import { type Field, isExit, type Shot, wayOut } from "../flight.ts";
import { add, type Cannon, type Cell, INWARD, pointOfCell, sideOf, stepBetween } from "../geometry.ts";
import { endsOf } from "../shots.ts";
import type { Idea } from "./idea.ts";

export interface Meeting {
  readonly how: "turn" | "ahead" | "edge" | "between";
  readonly posts: readonly Cell[];
  /** How many cells the ball has entered by then. */
  readonly moves: number;
}

/** A ball, followed from one of its ends until it meets a post that is not known. */
export interface Lead {
  readonly shot: Shot;
  readonly from: Cannon;
  /** Its turns at known posts. */
  readonly before: readonly Meeting[];
  readonly next: Meeting;
  readonly after: readonly Meeting[];
}

/** A new post, and the balls that come to it before any other. */
export interface WayIn {
  readonly post: Cell;
  readonly leads: readonly Lead[];
}

/** What turns or stops a ball, on its way out. */
function meetingsOf(field: Field, cannon: Cannon): Meeting[] {
  return wayOut(field, cannon).flatMap((at, moves, way): Meeting[] => {
    const previous = way[moves - 1];
    const ahead = add(at, previous ? stepBetween(previous, at) : INWARD[sideOf(cannon)]);
    const postsAt = (fromBall: number, fromAhead: number): Cell[] =>
      field.posts.filter((post) => {
        const { column, row } = pointOfCell(post);
        const steps = [at, ahead].map((point) => Math.abs(point.column - column) + Math.abs(point.row - row));
        return steps[0] === fromBall && steps[1] === fromAhead;
      });
    const headOn = postsAt(1, 0);
    if (headOn.length > 0) return [{ how: "ahead", posts: headOn, moves }];
    // The cell beyond the one ahead is just as far off, but a ball is not turned by it.
    const posts = postsAt(2, 1).filter((post) => {
      const { column, row } = pointOfCell(post);
      return column !== at.column && row !== at.row;
    });
    if (posts.length === 0) return [];
    return [{ how: moves === 0 ? "edge" : posts.length > 1 ? "between" : "turn", posts, moves }];
  });
}

function leadsOf({ position, taken, posts, balls }: Idea, known: readonly Cell[]): Lead[] {
  const field = { ...position, posts: [...taken.posts, ...posts] };
  // One post is enough to keep a ball off the board.
  const isNew = ({ how, posts: met }: Meeting): boolean =>
    how === "edge" ? met.every((post) => !known.includes(post)) : met.some((post) => !known.includes(post));
  return balls.flatMap(({ shot }) =>
    endsOf([shot]).flatMap((from) => {
      const meetings = meetingsOf(field, from);
      const at = meetings.findIndex(isNew);
      const next = meetings[at];
      return next ? { shot, from, before: meetings.slice(0, at), next, after: meetings.slice(at + 1) } : [];
    }),
  );
}

/** Most known turns first. Among equals a ball that came out tells more, since its other end is known too. */
const byWhatTheyTell = (a: Lead, b: Lead): number =>
  b.before.length - a.before.length || Number(isExit(b.shot.result)) - Number(isExit(a.shot.result));

/** Of the idea's posts that are not `known`, the one that most balls lead to. There must be one. */
export function wayIn(idea: Idea, known: readonly Cell[]): WayIn {
  const all = leadsOf(idea, known).sort(byWhatTheyTell);
  const ways = all
    .flatMap(({ next }) => next.posts)
    .filter((post) => !known.includes(post))
    .map((post) => {
      const leads = all.filter(({ next }) => next.posts.includes(post));
      return { post, leads: leads.filter((lead) => leads.find(({ shot }) => shot === lead.shot) === lead) };
    });
  return ways.reduce((best, way) => (way.leads.length > best.leads.length ? way : best));
}
