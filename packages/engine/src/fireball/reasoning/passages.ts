// Steps that are alike, gathered so that they are told once.

import { proofsMessages } from "../../words/proofs.ts";
import type { Shot } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { inReadingOrder } from "../geometry.ts";
import { type Claim, fitsAPage, type Panel } from "../pictures/page.ts";
import { pathThrough, pictureOf } from "../pictures/picture.ts";
import { endsOf } from "../shots.ts";
import { ballToFollow, conclusion, noFix, wouldSpoil } from "./claims.ts";
import type { Settled } from "./knowledge.ts";
import type { Step } from "./steps.ts";
import type { Technique } from "./techniques.ts";

const MOST_PATHS = 3;

/** What the player sees as one step. */
export interface Passage {
  readonly technique: Technique;
  readonly panels: readonly Panel[];
}

type Group = [Step, ...Step[]];

const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];
const cellsOfSettled = ({ posts, empties }: Settled): Cell[] => [...posts, ...empties];
const cannonsOfStep = ({ shots }: Step): string => shots.map(({ cannon }) => cannon).join();
const pathsOf = (steps: readonly Step[]) => steps.flatMap(({ panels }) => panels[0]?.picture.paths ?? []);

const clearsAWay = ({ technique, posts }: Step): boolean =>
  posts.length === 0 && ["follow-the-ball", "wrong-turn", "last-post"].includes(technique);
const refutesAPost = ({ tier, posts }: Step): boolean => tier >= 3 && posts.length === 0;

function isAlike(group: Group, step: Step): boolean {
  const [first] = group;
  if (refutesAPost(first)) return refutesAPost(step) && cannonsOfStep(first) === cannonsOfStep(step);
  const cannons = distinct(pathsOf([...group, step]).map(({ cannon }) => cannon));
  return clearsAWay(first) && clearsAWay(step) && cannons.length <= MOST_PATHS;
}

/** A step moves up to join its like, but never ahead of a cell that it uses. */
function groupsOf(steps: readonly Step[]): Group[] {
  const groups: Group[] = [];
  for (const step of steps) {
    const used = cellsOfSettled(step.uses);
    const earliest = groups.findLastIndex((group) =>
      group.flatMap(cellsOfSettled).some((cell) => used.includes(cell)),
    );
    const home = groups.find((group, at) => at >= earliest && isAlike(group, step) && fits([...group, step]));
    if (home === undefined) groups.push([step]);
    else home.push(step);
  }
  return groups;
}

function spoiling(shots: readonly Shot[]): Claim[] {
  const [shot, second] = shots as [Shot, ...Shot[]];
  if (second === undefined) return [ballToFollow({ shot, from: shot.cannon }), wouldSpoil(false)];
  const naming = proofsMessages.wouldSpoilOne({ cannons: shots.map(({ cannon }) => cannon) });
  return [{ naming, pointing: proofsMessages.wouldSpoilOneShown() }];
}

function clearedWays(group: Group, cells: readonly Cell[]): Panel {
  const known = {
    posts: distinct(group.flatMap(({ uses }) => uses.posts)),
    empties: distinct(group.flatMap(({ uses }) => uses.empties)).filter((cell) => !cells.includes(cell)),
  };
  const shots = distinct(group.flatMap((step) => step.shots));
  const longestFirst = pathsOf(group).toSorted((a, b) => b.path.length - a.path.length);
  const paths = longestFirst
    .filter(({ cannon }, at) => longestFirst.findIndex((other) => other.cannon === cannon) === at)
    .map(({ cannon, path }) => {
      const whole = pathThrough(group[0].board, known.posts, cannon);
      return { ...whole, verdict: "open" as const, path: whole.path.slice(0, path.length) };
    });
  const claims = [conclusion(group[0].board.size, { posts: [], empties: cells }), ...spoiling(shots)];
  return { claims, picture: pictureOf("", { cannons: endsOf(shots), known, tried: cells, paths }) };
}

/** The first what-if stands for all. */
function alikeWhatIfs([example]: Group, cells: readonly Cell[]): Panel[] {
  const [{ claims, picture }, ...later] = example.panels as [Panel, ...Panel[]];
  const [cell] = example.empties as [Cell];
  const opening = [
    conclusion(example.board.size, { posts: [], empties: cells }),
    { naming: proofsMessages.tryOneForAll({ cell }) },
  ];
  const isChain = later.length > 0;
  const link = claims.slice(opening.length);
  // The stripes are taken by the cells that are ruled out, so a link that points at its own needs another page.
  if (isChain && picture.tried.length > 1) {
    const supposed = { posts: [cell], empties: [] };
    const overview = pictureOf("", {
      cannons: endsOf(example.shots),
      known: picture.known,
      supposed,
      tried: cells,
    });
    return [{ claims: opening, picture: overview }, { claims: link, picture }, ...later];
  }
  const unswept = isChain || picture.tried.length === 0 ? link : link.with(-1, noFix([]));
  return [{ claims: [...opening, ...unswept], picture: { ...picture, tried: cells } }, ...later];
}

function passageOf(group: Group): Passage {
  const [first] = group;
  if (group.length === 1) return first;
  const cells = inReadingOrder(group.flatMap(({ empties }) => empties));
  if (refutesAPost(first)) return { technique: first.technique, panels: alikeWhatIfs(group, cells) };
  const isMixed = group.some(({ technique }) => technique !== first.technique);
  return { technique: isMixed ? "wrong-turn" : first.technique, panels: [clearedWays(group, cells)] };
}

/** Whether its pages have room to name all its cells. */
function fits(group: Group): boolean {
  return passageOf(group).panels.every(({ claims }) => fitsAPage(claims, "brief"));
}

export function passagesOf(steps: readonly Step[]): Passage[] {
  return groupsOf(steps).map(passageOf);
}
