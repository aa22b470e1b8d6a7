// What there is to say about an idea.

import { ideasMessages } from "../../words/ideas.ts";
import { contradicted, fieldOf, fits, fly, isExit, type Shot, turnsOf } from "../flight.ts";
import { type Cannon, type Cell, pointOfCell } from "../geometry.ts";
import { type Claim, howItEnded, MOST_CLAIMS } from "../pictures/page.ts";
import { mostPosts } from "../post-count.ts";
import { outcomeOf } from "../shots.ts";
import { Meter } from "../solver/meter.ts";
import { type Idea, type IdeaPath, isDetour, jobsOf, type Shortcut, shotsShown, stopOf } from "./idea.ts";
import { RouteSearch } from "./routes.ts";
import { claimsOfTwist, whereItGoes, whyTheTwistMatters } from "./twist-claims.ts";

/** What a full page can do without, the least needed first. */
const ASIDES = ["mirrors", "not-enough", "still-fits", "taken-empty", "each-needs"] as const;

export interface IdeaClaim extends Claim {
  readonly aside?: (typeof ASIDES)[number];
  /** The tempting post that it tries. */
  readonly tries?: Cell;
}

/** The `certain` posts are in every layout that fits. `unproved` posts are in the answer, but not in all of those. */
export type Certainty =
  | { readonly kind: "certainty"; readonly posts: readonly Cell[]; readonly certain: readonly Cell[] }
  | { readonly kind: "unproved" };

const cannonsOfShots = (shots: readonly Shot[]): Cannon[] => shots.map(({ cannon }) => cannon);

function cameOut(shot: Shot, shape: "straight" | "corner" | "sameSide" | "other"): Claim {
  const values = { cannon: shot.cannon, ...outcomeOf(shot), shape };
  return { naming: ideasMessages.cameOut(values), pointing: ideasMessages.cameOutShown({ shape }) };
}

function oneTurn({ path }: IdeaPath, cell: Cell): Claim {
  const { column, row } = pointOfCell(cell);
  const cornerCell = path.find((each) => {
    const point = pointOfCell(each);
    return Math.abs(point.column - column) === 1 && Math.abs(point.row - row) === 1;
  }) as Cell;
  return { naming: ideasMessages.oneTurn({ cornerCell, cell }), pointing: ideasMessages.oneTurnShown() };
}

function twoTurns(posts: readonly Cell[], earlierCell: Cell | undefined): Claim {
  if (earlierCell === undefined)
    return { naming: ideasMessages.twoTurns({ posts }), pointing: ideasMessages.twoTurnsShown() };
  const naming = ideasMessages.secondTurn({ earlierCell, cell: posts[0] as Cell });
  return { naming, pointing: ideasMessages.secondTurnShown() };
}

function stopped({ position: { size }, posts }: Idea, path: IdeaPath): Claim {
  const [cell, count] = [posts[0] as Cell, posts.length];
  if (turnsOf(size, path) > 0)
    return {
      naming: ideasMessages.stoppedAfterTurn({ count, posts }),
      pointing: ideasMessages.stoppedAfterTurnShown({ count }),
    };
  const stop = stopOf(size, path);
  if (stop === "straight-ahead")
    return { naming: ideasMessages.ranInto({ cell }), pointing: ideasMessages.ranIntoShown() };
  if (stop === "at-the-edge")
    return { naming: ideasMessages.keptOut({ cell }), pointing: ideasMessages.keptOutShown() };
  return {
    naming: ideasMessages.stoppedBetween({ count, posts }),
    pointing: ideasMessages.stoppedBetweenShown({ count }),
  };
}

function longWay({ position, posts }: Idea, path: IdeaPath, earlier: readonly Cell[]): IdeaClaim[] {
  const values = {
    count: posts.length,
    turns: turnsOf(position.size, path),
    isStopped: !isExit(path.result),
  };
  const turns = {
    naming: ideasMessages.manyTurns({ ...values, posts }),
    pointing: ideasMessages.manyTurnsShown(values),
  };
  return earlier.length > 0 ? [{ naming: ideasMessages.notEnough(), aside: "not-enough" }, turns] : [turns];
}

function tooSimple({ cannon }: Shot, { post, spoils }: Shortcut): IdeaClaim {
  return {
    naming: ideasMessages.shortcut({ cell: post, cannon, spoiledCannon: spoils.cannon }),
    tries: post,
  };
}

function explainAll(idea: Idea): Claim {
  const values = { count: idea.posts.length, shots: shotsShown(idea).length };
  const naming = ideasMessages.explainAll({ ...values, posts: idea.posts });
  return { naming, pointing: ideasMessages.explainAllShown(values) };
}

function claimsOfOne(idea: Idea, path: IdeaPath, followsLook: boolean): IdeaClaim[] {
  const { name, taken, posts, shortcut } = idea;
  if (shortcut !== null) {
    if (!followsLook) return [tooSimple(path, shortcut), explainAll(idea)];
    const spoiledCannon = shortcut.spoils.cannon;
    const naming = ideasMessages.spares({ posts, spoiledCannon });
    return [howItEnded(path), { naming, pointing: ideasMessages.sparesShown({ spoiledCannon }) }];
  }
  const earlier = path.meets.filter((post) => taken.posts.includes(post));
  switch (name) {
    case "straight-through":
      return [cameOut(path, "straight"), { naming: ideasMessages.clearLanes() }];
    case "already-explained":
      return [howItEnded(path), { naming: ideasMessages.noNewPost() }];
    case "corner":
      return [cameOut(path, "corner"), oneTurn(path, posts[0] as Cell)];
    case "u-turn":
    case "zigzag":
      return [cameOut(path, name === "u-turn" ? "sameSide" : "other"), twoTurns(posts, earlier[0])];
    case "long-way":
      return [howItEnded(path), ...longWay(idea, path, earlier)];
    default:
      return [howItEnded(path), stopped(idea, path)];
  }
}

/** The post that a player would try first, if one stands out and is wrong. */
function temptationOf({ position, taken, shots, posts, paths }: Idea): (Claim & { tries: Cell }) | null {
  for (const { cannon, alone } of paths) {
    const [cell, ...more] = alone.flat();
    if (cell === undefined || more.length > 0 || posts.includes(cell)) continue;
    const otherCannons = cannonsOfShots(contradicted({ ...position, posts: [...taken.posts, cell] }, shots));
    return { naming: ideasMessages.tempting({ cell, cannon, otherCannons }), tries: cell };
  }
  return null;
}

const usesUpPosts = ({ position, taken, posts }: Idea): boolean =>
  mostPosts(position.postCount) - taken.posts.length === posts.length;

/** Nothing, if only cells that are taken as empty make it costly: the page on where to look shows none. */
function costOfKeeping(idea: Idea, cell: Cell): Claim[] {
  const { position, taken, shots, posts } = idea;
  const search = new RouteSearch(position, { posts: [...taken.posts, cell], empties: [] }, new Meter());
  if (search.jointRoutes(shots, posts.length - 1, 1).length > 0) return [];
  const count = posts.length + 1;
  return [{ naming: usesUpPosts(idea) ? ideasMessages.takesTooMany() : ideasMessages.takesMore({ count }) }];
}

/** Why to look at shots that the `marked` posts explain. Of a `spoiled` one, the tempting post says enough. */
function doubtsOf(
  { position, taken, paths }: Idea,
  marked: readonly Cell[],
  spoiled: readonly Shot[],
): Claim[] {
  const explainedBy =
    (posts: readonly Cell[]) =>
    ({ shot }: IdeaPath) =>
      fits(fieldOf(position, posts), shot);
  const ticked = paths.filter(explainedBy(marked));
  const firm = ticked.filter(explainedBy(taken.posts));
  const rerouted = firm.filter(
    ({ cannon, path }) => `${fly({ ...position, posts: taken.posts }, cannon).path}` !== `${path}`,
  );
  const limiting = firm.filter((path) => !rerouted.includes(path) && !spoiled.includes(path.shot));
  const say = (message: typeof ideasMessages.routeInDoubt, shots: readonly Shot[]): Claim[] =>
    shots.length > 0 ? [{ naming: message({ cannons: cannonsOfShots(shots), count: shots.length }) }] : [];
  return [
    ...say(
      ideasMessages.marksInDoubt,
      ticked.filter((path) => !firm.includes(path)),
    ),
    ...say(ideasMessages.routeInDoubt, rerouted),
    ...say(ideasMessages.limitsPosts, limiting),
  ];
}

/** Which shots to look at, the post that a player would try first if one stands out, and a question. */
export function claimsOfLook(idea: Idea, marked: readonly Cell[]): IdeaClaim[] {
  const { position, taken, shots, posts, shortcut } = idea;
  const cannons = cannonsOfShots(shotsShown(idea));
  const count = cannons.length;
  const naming = ideasMessages.look({ count, cannons });
  // Two loose ends may be one shot.
  const look =
    idea.twist?.name === "pair" ? { naming } : { naming, pointing: ideasMessages.lookShown({ count }) };
  if (shortcut !== null)
    return [
      look,
      ...doubtsOf(idea, marked, []),
      tooSimple(shots[0] as Shot, shortcut),
      { naming: ideasMessages.askLonger() },
    ];
  const temptation = temptationOf(idea);
  if (temptation === null)
    return [
      look,
      ...doubtsOf(idea, marked, []),
      ...whyTheTwistMatters(idea),
      { naming: count > 1 ? ideasMessages.askFewest() : ideasMessages.askSimplest() },
    ];
  const question = { naming: ideasMessages.askOthers({ count: posts.length }) };
  const doubts = doubtsOf(
    idea,
    marked,
    contradicted({ ...position, posts: [...taken.posts, temptation.tries] }, shots),
  );
  return [
    look,
    temptation,
    ...(doubts.length > 0 ? doubts : costOfKeeping(idea, temptation.tries)),
    question,
  ];
}

const clash = ({ cannon }: Shot): Claim => ({ naming: ideasMessages.clash({ cannon }) });

/** What the new posts do. `cell` is the one that most balls meet. */
function jobsDone(idea: Idea, cell: Cell): Claim[] {
  const { posts, paths } = idea;
  if (posts.length > 1) {
    const naming = (posts.length > 2 ? [cell] : posts).map((post) => {
      const cannons = cannonsOfShots(jobsOf(paths, post));
      return ideasMessages.serves({ cell: post, cannons, count: cannons.length });
    });
    return [explainAll(idea), { naming }];
  }
  const jobs = paths.length === 2 ? "both" : jobsOf(paths, cell).length === 3 ? "three" : "other";
  return [
    { naming: ideasMessages.doesJobs({ jobs, cell }), pointing: ideasMessages.doesJobsShown({ jobs }) },
  ];
}

function eachNeeds(idea: Idea, needy: readonly Shot[]): IdeaClaim {
  const values = { count: needy.length, cannons: cannonsOfShots(needy) };
  const left = idea.posts.length;
  const naming =
    usesUpPosts(idea) && left < needy.length
      ? ideasMessages.tooFewLeft({ ...values, left })
      : ideasMessages.eachNeeds(values);
  return { naming, aside: "each-needs" };
}

function claimsOfShared(idea: Idea, jobs: number, followsLook: boolean): IdeaClaim[] {
  const { posts, paths } = idea;
  const cell = posts.find((post) => jobsOf(paths, post).length === jobs) as Cell;
  const temptation = temptationOf(idea);
  if (temptation !== null && !followsLook) return [temptation, ...jobsDone(idea, cell)];

  const needy = paths.filter(({ alone }) => alone.flat().length > 0);
  const cannons = cannonsOfShots(jobsOf(paths, cell).filter((path) => !needy.includes(path)));
  const stillFits = ideasMessages.stillFits({ count: cannons.length, cannons, cell });
  const aside: IdeaClaim[] = cannons.length > 0 ? [{ naming: stillFits, aside: "still-fits" }] : [];
  const [shot, second] = needy;
  if (shot === undefined || second !== undefined)
    return [eachNeeds(idea, needy), ...jobsDone(idea, cell), ...aside];
  return [
    ...(shot.alone.length > 1 || isDetour(shot, posts) ? [clash(shot)] : []),
    ...(posts.length > 1 ? jobsDone(idea, cell) : [explainAll(idea)]),
    ...aside,
  ];
}

function claimsOfJoint(idea: Idea, followsLook: boolean): IdeaClaim[] {
  const { name, posts, paths } = idea;
  if (name === "two-jobs" || name === "three-jobs")
    return claimsOfShared(idea, name === "two-jobs" ? 2 : 3, followsLook);
  const shot =
    paths.find((path) => isDetour(path, posts)) ??
    paths.reduce((most, path) => (path.alone.length > most.alone.length ? path : most));
  return [clash(shot), explainAll(idea)];
}

function wouldSpoilAShot({ position, taken, shots }: Idea, cell: Cell): boolean {
  const others = position.shots.filter(({ cannon }) => !shots.some((shot) => shot.cannon === cannon));
  const unexplained = contradicted({ ...position, posts: taken.posts }, others);
  const explained = others.filter((shot) => !unexplained.includes(shot));
  return contradicted({ ...position, posts: [...taken.posts, cell] }, explained).length > 0;
}

function takenEmpty(idea: Idea, cells: readonly Cell[], hasRoomForWhy: boolean): IdeaClaim {
  const count = cells.length;
  const voices =
    hasRoomForWhy && cells.every((cell) => wouldSpoilAShot(idea, cell))
      ? {
          naming: ideasMessages.couldSpoil({ cellChoices: cells }),
          pointing: ideasMessages.couldSpoilShown(),
        }
      : {
          naming: ideasMessages.takenEmpty({ count, cells }),
          pointing: ideasMessages.takenEmptyShown({ count }),
        };
  return { ...voices, brief: ideasMessages.takenEmptyBriefly(), names: count, aside: "taken-empty" };
}

export function howSure(certainty: Certainty): Claim {
  if (certainty.kind === "unproved") return { naming: ideasMessages.unproved() };
  const [count, certain] = [certainty.posts.length, certainty.certain.length];
  if (certain === count) return { naming: ideasMessages.certain({ count }) };
  return { naming: certain > 0 ? ideasMessages.partlyCertain() : ideasMessages.likely({ count }) };
}

export interface PageOptions {
  readonly certainty?: Certainty | undefined;
  /** Whether the page on where to look came first, and has dealt with the tempting post. */
  readonly followsLook?: boolean;
  /** If earlier pages have shown all its other posts: the one that is left, and what that does. */
  readonly lastPost?: { readonly cell: Cell; readonly claim: Claim } | undefined;
}

function plainReasons(idea: Idea, followsLook: boolean, lastPost: PageOptions["lastPost"]): IdeaClaim[] {
  const { paths } = idea;
  const whole =
    paths.length === 1
      ? claimsOfOne(idea, paths[0] as IdeaPath, followsLook)
      : claimsOfJoint(idea, followsLook);
  if (lastPost) return [lastPost.claim, paths.length > 1 ? explainAll(idea) : (whole.at(-1) as Claim)];
  return [...whole, ...paths.flatMap((path) => whereItGoes(idea, path)).slice(0, 1)];
}

/** As much as fits a page. `crossed` are the cells that it takes as empty. */
export function claimsOf(
  idea: Idea,
  crossed: readonly Cell[],
  { certainty, followsLook = false, lastPost }: PageOptions,
): IdeaClaim[] {
  const reasons = idea.twist === null ? plainReasons(idea, followsLook, lastPost) : claimsOfTwist(idea);
  const ending = certainty ? [howSure(certainty)] : [];
  const hasRoom = reasons.length + ending.length + 1 < MOST_CLAIMS;
  return ASIDES.reduce<IdeaClaim[]>(
    (kept, spare) => (kept.length > MOST_CLAIMS ? kept.filter(({ aside }) => aside !== spare) : kept),
    [...reasons, ...(crossed.length > 0 ? [takenEmpty(idea, crossed, hasRoom)] : []), ...ending],
  );
}
