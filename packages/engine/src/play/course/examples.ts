// A chapter's example, as pages that draw at most one path, and assume nothing that an earlier page did not show.

import { counted, listOf } from "../../core/phrases.ts";
import { fly, type Shot } from "../../fireball/flight.ts";
import type { Cell } from "../../fireball/geometry.ts";
import { solveByIdeas } from "../../fireball/ideas/find.ts";
import type { Idea } from "../../fireball/ideas/idea.ts";
import { pageOfIdea } from "../../fireball/ideas/pages.ts";
import type { CaptionedPicture, Picture } from "../../fireball/pictures/picture.ts";
import { pathThrough, pictureOf } from "../../fireball/pictures/picture.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { givenShots } from "../../fireball/state.ts";
import { whatHappened, whatWouldHappen } from "../../fireball/wording.ts";
import { choiceOf, rightCannons } from "./choice.ts";
import type { Lesson } from "./lessons.ts";
import { sweptBy } from "./sweep.ts";

function page(title: string, text: string, parts: Partial<Picture> = {}): CaptionedPicture {
  return { title, text, picture: pictureOf(text, parts) };
}

/** Where a ball would go if one more post stood on `post`. */
function supposing(
  riddle: RiddlePuzzle,
  known: readonly Cell[],
  post: Cell,
  { cannon, result }: Pick<Shot, "cannon"> & Partial<Shot>,
): Partial<Picture> {
  return {
    cannons: [cannon],
    known: { posts: known, empties: [] },
    supposed: { posts: [post], empties: [] },
    paths: [pathThrough(riddle, [...known, post], cannon, result)],
  };
}

/** The obvious post: first the shot that it explains, and then one that it does not. */
function pagesOfTemptation(riddle: RiddlePuzzle, idea: Idea): CaptionedPicture[] {
  const { title, picture } = pageOfIdea(idea);
  const [post] = picture.tried;
  if (post === undefined) return [];
  const known = idea.taken.posts;
  const resultOf = ({ cannon }: Shot): Shot["result"] =>
    fly({ ...riddle, posts: [...known, post] }, cannon).result;
  const explained = idea.shots.find((shot) => resultOf(shot) === shot.result);
  const failed = idea.shortcut?.spoils ?? idea.shots.find((shot) => resultOf(shot) !== shot.result);
  if (explained === undefined || failed === undefined) return [];
  return [
    page(
      title,
      `Shot ${explained.cannon} ${whatHappened(explained.result)}. The obvious post for that is ${post}.`,
      supposing(riddle, known, post, explained),
    ),
    page(
      title,
      `But then ${failed.cannon} would ${whatWouldHappen(resultOf(failed))}, and it really ${whatHappened(failed.result)}. Look for a way that suits both.`,
      supposing(riddle, known, post, failed),
    ),
  ];
}

function pagesOfIdea(riddle: RiddlePuzzle, idea: Idea): CaptionedPicture[] {
  const whole = pageOfIdea(idea);
  const { paths } = whole.picture;
  if (paths.length === 1) return [whole];
  const posts = `${idea.posts.length > 1 ? "posts" : "a post"} on ${listOf(idea.posts)}`;
  return [
    ...pagesOfTemptation(riddle, idea),
    ...paths.map((path, at) => {
      const shot = `${path.cannon}, which ${whatHappened(path.result)}`;
      const text =
        at === 0
          ? `Try ${posts}. That explains ${shot}.`
          : `With no further post, that also explains ${shot}.`;
      return page(whole.title, text, {
        cannons: [path.cannon],
        known: { posts: idea.taken.posts, empties: [] },
        found: idea.posts,
        paths: [path],
      });
    }),
  ];
}

function pagesOfSolution(riddle: RiddlePuzzle): CaptionedPicture[] {
  const ideas = solveByIdeas(positionOfRiddle(riddle), riddle.posts) ?? [];
  const unused = givenShots(riddle).filter(
    ({ cannon }) => !ideas.some(({ shots }) => shots.some((shot) => shot.cannon === cannon)),
  );
  return [
    ...ideas.flatMap((idea) => pagesOfIdea(riddle, idea)),
    ...unused.map(({ cannon, result }) =>
      page(
        "Check the rest",
        `Every post is placed. They also explain ${cannon}, which ${whatHappened(result)}.`,
        {
          cannons: [cannon],
          known: { posts: riddle.posts, empties: [] },
          paths: [pathThrough(riddle, riddle.posts, cannon)],
        },
      ),
    ),
  ];
}

/** For a board with one post, whose first shot went straight through, and whose second leaves some cells in doubt. */
function pagesOfDoubt(riddle: RiddlePuzzle): { pages: CaptionedPicture[]; candidates: readonly Cell[] } {
  const [straight, doubtful] = givenShots(riddle) as [Shot, Shot];
  const { candidates } = choiceOf({ ...riddle, given: [straight.cannon, doubtful.cannon] });
  const pages = [
    page(
      "Straight through",
      `Shot ${straight.cannon} went straight through, so the post is not in its lane, or next to it.`,
      {
        cannons: [straight.cannon],
        shaded: sweptBy(riddle, straight.cannon),
        paths: [pathThrough(riddle, [], straight.cannon)],
      },
    ),
    ...candidates.map((cell, at) =>
      page(
        "In doubt",
        at === 0
          ? `Shot ${doubtful.cannon} ${whatHappened(doubtful.result)}. A post on ${cell} would do that.`
          : `So would a post on ${cell}.${at === candidates.length - 1 ? " No other cell would." : ""}`,
        supposing(riddle, [], cell, doubtful),
      ),
    ),
  ];
  return { pages, candidates };
}

function pagesOfChoosing(riddle: RiddlePuzzle): CaptionedPicture[] {
  const [first] = givenShots(riddle) as [Shot];
  const [cannon] = rightCannons(riddle);
  if (cannon === undefined) throw new Error("The example has no right cannon.");
  const { pages, candidates } = pagesOfDoubt(riddle);
  return [
    page(
      "A first shot",
      "A cannon at the end of a side sweeps only two lanes: its own, and the one beside it.",
      {
        cannons: ["top-A"],
        shaded: sweptBy(riddle, "top-A"),
      },
    ),
    page(
      "A first shot",
      `One further in sweeps three lanes. That is why this game began with ${first.cannon}.`,
      {
        cannons: [first.cannon],
        shaded: sweptBy(riddle, first.cannon),
      },
    ),
    ...pages,
    ...candidates.map((cell, at) => {
      const outcome = whatWouldHappen(fly({ ...riddle, posts: [cell] }, cannon).result);
      const text =
        at === 0
          ? `Now think of firing ${cannon}. With the post on ${cell}, it would ${outcome}.`
          : `With the post on ${cell}, it would ${outcome}. So ${cannon} tells them apart.`;
      return page("A last shot", text, supposing(riddle, [], cell, { cannon }));
    }),
  ];
}

/** The board's third shot rules out all but one of the cells in doubt. */
function pagesOfProving(riddle: RiddlePuzzle): CaptionedPicture[] {
  const [, , shot] = givenShots(riddle) as [Shot, Shot, Shot];
  const { pages, candidates } = pagesOfDoubt(riddle);
  const proved = { found: riddle.posts, paths: [pathThrough(riddle, riddle.posts, shot.cannon)] };
  return [
    ...pages,
    ...candidates
      .filter((cell) => !riddle.posts.includes(cell))
      .map((cell) =>
        page(
          "What if",
          `What if it were on ${cell}? Then ${shot.cannon} would ${whatWouldHappen(fly({ ...riddle, posts: [cell] }, shot.cannon).result)}, but it really ${whatHappened(shot.result)}. So ${cell} is empty.`,
          supposing(riddle, [], cell, shot),
        ),
      ),
    page(
      "Proved",
      `Only ${listOf(riddle.posts)} is left, so it is proved. On a harder board, a what-if may lead through several shots before one fails. That is a chain.`,
      proved,
    ),
  ];
}

export function examplePages({
  chapterId: chapter,
  text: idea,
  riddle,
}: Extract<Lesson, { kind: "example" }>): CaptionedPicture[] {
  const pagesOf =
    chapter === "choosing" ? pagesOfChoosing : chapter === "what-if" ? pagesOfProving : pagesOfSolution;
  return [
    page("The idea", `${idea} This board hides ${counted(riddle.posts.length, "post")}.`),
    ...pagesOf(riddle),
  ];
}
