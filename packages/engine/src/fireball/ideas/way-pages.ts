// The pages between where to look and the whole idea: the way in, which only asks, and then one post at a time.

import type { Message } from "../../core/words.ts";
import { twistIdeasMessages } from "../../words/twist-ideas.ts";
import { wayInMessages } from "../../words/way-in.ts";
import { fieldOf, fly, isExit } from "../flight.ts";
import { type Cannon, type Cell, inReadingOrder } from "../geometry.ts";
import { messagesIn } from "../pictures/page.ts";
import { type CaptionedPicture, captioned, type PicturePath, pathThrough } from "../pictures/picture.ts";
import { howSure } from "./claims.ts";
import { ruledOutFor } from "./find.ts";
import type { Idea } from "./idea.ts";
import { type Lead, type Meeting, type WayIn, wayIn } from "./leads.ts";
import { pageOfIdea } from "./pages.ts";
import { mirrorsOn } from "./twisted.ts";

const HOWS: readonly Meeting["how"][] = ["turn", "ahead", "edge", "between"];

/** More crossed cells than this are not named. */
const MOST_NAMED = 4;

const cannonsOfLeads = (leads: readonly Lead[]): Cannon[] => leads.map(({ shot }) => shot.cannon);
const postsAt = (meetings: readonly Meeting[]): Cell[] => [
  ...new Set(meetings.flatMap(({ posts }) => posts)),
];

/** The ball's first `moves` cells. Nothing, if it does not get onto the board. */
function startOfPath({ position }: Idea, posts: readonly Cell[], from: Cannon, moves: number): PicturePath[] {
  const whole = pathThrough(position, posts, from);
  return moves === 0 ? [] : [{ ...whole, verdict: "open", path: whole.path.slice(0, moves) }];
}

/** Where to start. A ball that is followed from its cannon, and meets no known post first, needs no word. */
function follow(leads: readonly Lead[]): Message[] {
  const passing = (some: readonly Lead[]) => {
    const posts = postsAt(some.flatMap(({ before }) => before));
    return { posts, count: posts.length };
  };
  const backwards = leads.filter(({ shot, from }) => from !== shot.cannon);
  const turned = leads.filter((lead) => lead.before.length > 0 && !backwards.includes(lead));
  const cannons = cannonsOfLeads(turned);
  return [
    ...(turned.length > 0 ? [wayInMessages.follow({ cannons, ...passing(turned) })] : []),
    ...backwards.map((lead) =>
      wayInMessages.traceBack({ cannon: lead.shot.cannon, exitCannon: lead.from, ...passing([lead]) }),
    ),
  ];
}

/** What one post does to these balls. `first` says it of those that come first. */
function jobs(leads: readonly Lead[], first: typeof wayInMessages.newPostCould): Message[] {
  return HOWS.map((how) => ({
    how: how === "between" ? ("other" as const) : how,
    cannons: cannonsOfLeads(leads.filter(({ next }) => next.how === how)),
  }))
    .filter(({ cannons }) => cannons.length > 0)
    .map((values, at) => (at === 0 ? first(values) : wayInMessages.couldAlso(values)));
}

/** Every cell that the lead's ball enters, with all the idea's posts in place. */
const cellsOfLead = ({ position, taken, posts }: Idea, { from }: Lead): readonly Cell[] =>
  fly(fieldOf(position, [...taken.posts, ...posts]), from).path;

/** One cell past its last known turn, at a post or a mirror, shows where a ball heads, and not how far. */
function movesDrawn(idea: Idea, lead: Lead): number {
  const { mirrors = {} } = idea.position;
  const soFar = cellsOfLead(idea, lead).slice(0, lead.next.moves);
  const lastTurn = Math.max(
    lead.before.at(-1)?.moves ?? 0,
    soFar.findLastIndex((cell) => cell in mirrors) + 1,
  );
  return Math.min(lead.next.moves, lastTurn + 1);
}

function mindMirrors({ position }: Idea, path: readonly Cell[]): Message[] {
  const cells = mirrorsOn(position, path);
  return cells.length > 0 ? [twistIdeasMessages.mindMirrors({ cells, count: cells.length })] : [];
}

/** Beside a mirror it must say that the turns are at posts, and it must not name a hidden exit. */
function turnsToGo({ shot, from, before, next, after }: Lead, meetsMirror: boolean): Message {
  const { cannon, result, among } = shot;
  const turns = [next, ...after].filter(({ how }) => how === "turn").length;
  const values = { turns, isStarted: before.length > 0 };
  const exitCannon = from === cannon && isExit(result) ? result : cannon;
  if (result === "out")
    return twistIdeasMessages.turnsToGo({ ...values, exitCannon, goal: among ? "loose" : "counted" });
  if (meetsMirror)
    return twistIdeasMessages.turnsToGo({ ...values, exitCannon, goal: isExit(result) ? "other" : "back" });
  if (!isExit(result)) return wayInMessages.turnsToStop(values);
  return from === cannon
    ? wayInMessages.turnsToExit({ ...values, exitCannon })
    : wayInMessages.turnsToCannon(values);
}

/** What is left of one ball's way, and the question. */
function restOfWay(idea: Idea, lead: Lead): [Message[], Message] {
  const { shot, from, before, next, after } = lead;
  const path = cellsOfLead(idea, lead);
  const mirrors = mindMirrors(idea, path);
  const ember = shot.ember === undefined ? [] : [twistIdeasMessages.mustPass({ cell: shot.ember })];
  if (next.how !== "turn")
    return [[...jobs([lead], wayInMessages.newPostCould), ...mirrors], wayInMessages.askWhere()];
  const isStarted = before.length > 0;
  const posts = postsAt(after).filter((post) => idea.taken.posts.includes(post));
  const start = isStarted || from !== shot.cannon ? [] : [wayInMessages.startAt({ cannon: from })];
  const hasRoom = mirrors.length + ember.length === 0;
  const helpers =
    hasRoom && posts.length > 0 ? [wayInMessages.meetsLater({ posts, count: posts.length })] : [];
  const hasTurned = movesDrawn(idea, lead) > 1;
  return [
    [...start, ...mirrors, turnsToGo(lead, mirrors.length > 0), ...ember, ...helpers],
    wayInMessages.askTurn({ isStarted: isStarted || hasTurned }),
  ];
}

/** What one post could do for several balls, and the question. */
function sharedPost(idea: Idea, leads: readonly Lead[]): [Message[], Message] {
  const { posts } = idea;
  const soFar = leads.flatMap((lead) => cellsOfLead(idea, lead).slice(0, lead.next.moves));
  const mirrors = mindMirrors(idea, soFar);
  const more =
    posts.length > 1 && mirrors.length === 0 ? [wayInMessages.needsMore({ count: posts.length - 1 })] : [];
  return [
    [...mirrors, ...jobs(leads, wayInMessages.newPostCould), ...more],
    wayInMessages.askShared({ count: leads.length }),
  ];
}

/** Draws the balls as far as the known posts take them, and asks one thing. It shows none of the idea's posts. */
export function wayIntoIdea(idea: Idea): CaptionedPicture {
  const { posts } = idea.taken;
  const { leads } = wayIn(idea, posts);
  const isShared = leads.length > 1;
  // That two balls must meet the post tells more than where it cannot be.
  const cells = isShared ? [] : inReadingOrder(ruledOutFor(idea));
  const [middle, question] = isShared ? sharedPost(idea, leads) : restOfWay(idea, leads[0] as Lead);
  const count = cells.length;
  const saying = (keepOff: Message): Message[] => [
    ...follow(leads),
    ...middle,
    ...(count > 0 ? [keepOff] : []),
    question,
  ];
  return captioned(
    {
      title: wayInMessages.title(),
      text: saying(wayInMessages.keepOffShown({ count })),
      plainText: saying(
        count > MOST_NAMED ? wayInMessages.keepOffBriefly() : wayInMessages.keepOff({ cells }),
      ),
    },
    {
      cannons: leads.map(({ from }) => from),
      known: { posts, empties: cells },
      paths: leads.flatMap((lead) => startOfPath(idea, posts, lead.from, movesDrawn(idea, lead))),
    },
  );
}

function jobsOfPost({ post, leads }: WayIn): Message[] {
  return jobs(leads, (values) => wayInMessages.postCould({ ...values, cell: post }));
}

/** A post that is not the idea's last. Each ball is drawn until it has met it, or to its end if it needs no other. */
function pageOfPost(
  idea: Idea,
  shown: readonly Cell[],
  way: WayIn,
  certain?: readonly Cell[],
): CaptionedPicture {
  const { post, leads } = way;
  const soFar = [...shown, post];
  const posts = [...idea.taken.posts, ...soFar];
  const sureness =
    certain &&
    howSure({ kind: "certainty", posts: soFar, certain: certain.filter((each) => soFar.includes(each)) });
  const text = [...jobsOfPost(way), ...messagesIn(sureness ? [sureness] : [], "naming")];
  return captioned(
    { title: wayInMessages.postTitle({ number: soFar.length, count: idea.posts.length }), text },
    {
      cannons: leads.map(({ from }) => from),
      known: { posts: idea.taken.posts, empties: [] },
      supposed: { posts: shown, empties: [] },
      found: [post],
      paths: leads.flatMap(({ from, next, after }) =>
        postsAt([next, ...after]).every((met) => posts.includes(met))
          ? [pathThrough(idea.position, posts, from)]
          : startOfPath(idea, posts, from, next.moves + Number(next.how === "turn")),
      ),
    },
  );
}

/** The idea with one new post a page, the `found` one, starting from the way in. The last page tells it whole. */
export function pagesOfPosts(idea: Idea, certain?: readonly Cell[]): CaptionedPicture[] {
  const shown: Cell[] = [];
  const pages: CaptionedPicture[] = [];
  while (shown.length < idea.posts.length - 1) {
    const way = wayIn(idea, [...idea.taken.posts, ...shown]);
    pages.push(pageOfPost(idea, [...shown], way, certain));
    shown.push(way.post);
  }
  const certainty = certain && ({ kind: "certainty", posts: idea.posts, certain } as const);
  const last = shown.length > 0 ? wayIn(idea, [...idea.taken.posts, ...shown]) : undefined;
  const lastPost = last && { cell: last.post, claim: { naming: jobsOfPost(last) } };
  return [...pages, pageOfIdea(idea, { certainty, followsLook: true, lastPost })];
}
