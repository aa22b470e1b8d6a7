// A chapter's example, as pages that draw at most one path, and assume nothing that an earlier page did not show.

import { type Message, say, sayInPieces } from "../../core/words.ts";
import { fly, type Shot } from "../../fireball/flight.ts";
import type { Cannon, Cell } from "../../fireball/geometry.ts";
import { solveByIdeas } from "../../fireball/ideas/find.ts";
import type { Idea } from "../../fireball/ideas/idea.ts";
import { pageOfIdea } from "../../fireball/ideas/pages.ts";
import type { CaptionedPicture, Picture } from "../../fireball/pictures/picture.ts";
import { namesIn, pathThrough, pictureOf } from "../../fireball/pictures/picture.ts";
import { positionOfRiddle } from "../../fireball/riddles/riddle.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import { givenShots } from "../../fireball/state.ts";
import { courseExamplesMessages, courseExamplesWords } from "../../words/course-examples.ts";
import { choiceOf, rightCannons } from "./choice.ts";
import { endingOf } from "./ending.ts";
import type { Lesson } from "./lessons.ts";
import { sweptBy } from "./sweep.ts";

function page(title: string, message: Message, parts: Partial<Picture>): CaptionedPicture {
  const [text, pieces] = [say(message), sayInPieces([message])];
  return { title, text, pieces, picture: pictureOf(text, { ...parts, named: namesIn(pieces) }) };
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

/** How a shot ended, and how it `would` have, as the values of a message. */
function clashOf(
  shot: Shot,
  would: Shot["result"],
): ReturnType<typeof endingOf> & { wouldBeBack: boolean; wouldCannon: Cannon } {
  const { isBack, exitCannon } = endingOf({ cannon: shot.cannon, result: would });
  return { ...endingOf(shot), wouldBeBack: isBack, wouldCannon: exitCannon };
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
      courseExamplesMessages.obviousPost({ ...endingOf(explained), cell: post }),
      supposing(riddle, known, post, explained),
    ),
    page(
      title,
      courseExamplesMessages.obviousPostFails(clashOf(failed, resultOf(failed))),
      supposing(riddle, known, post, failed),
    ),
  ];
}

function pagesOfIdea(riddle: RiddlePuzzle, idea: Idea): CaptionedPicture[] {
  const whole = pageOfIdea(idea);
  const { paths } = whole.picture;
  if (paths.length === 1) return [whole];
  return [
    ...pagesOfTemptation(riddle, idea),
    ...paths.map((path, at) => {
      const text =
        at === 0
          ? courseExamplesMessages.tryPosts({
              count: idea.posts.length,
              posts: idea.posts,
              ...endingOf(path),
            })
          : courseExamplesMessages.alsoExplains(endingOf(path));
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
        courseExamplesWords.checkTitle(),
        courseExamplesMessages.restExplained(endingOf({ cannon, result })),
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
      courseExamplesWords.straightTitle(),
      courseExamplesMessages.wentStraight({ cannon: straight.cannon }),
      {
        cannons: [straight.cannon],
        shaded: sweptBy(riddle, straight.cannon),
        paths: [pathThrough(riddle, [], straight.cannon)],
      },
    ),
    ...candidates.map((cell, at) =>
      page(
        courseExamplesWords.doubtTitle(),
        at === 0
          ? courseExamplesMessages.firstCandidate({ ...endingOf(doubtful), cell })
          : courseExamplesMessages.nextCandidate({ cell, isLast: at === candidates.length - 1 }),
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
    page(courseExamplesWords.firstShotTitle(), courseExamplesMessages.edgeCannon(), {
      cannons: ["top-A"],
      shaded: sweptBy(riddle, "top-A"),
    }),
    page(courseExamplesWords.firstShotTitle(), courseExamplesMessages.innerCannon({ cannon: first.cannon }), {
      cannons: [first.cannon],
      shaded: sweptBy(riddle, first.cannon),
    }),
    ...pages,
    ...candidates.map((cell, at) => {
      const values = { cell, ...endingOf(fly({ ...riddle, posts: [cell] }, cannon)) };
      const text =
        at === 0 ? courseExamplesMessages.thinkOfFiring(values) : courseExamplesMessages.tellsApart(values);
      return page(courseExamplesWords.lastShotTitle(), text, supposing(riddle, [], cell, { cannon }));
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
          courseExamplesWords.whatIfTitle(),
          courseExamplesMessages.whatIf({
            cell,
            ...clashOf(shot, fly({ ...riddle, posts: [cell] }, shot.cannon).result),
          }),
          supposing(riddle, [], cell, shot),
        ),
      ),
    page(
      courseExamplesWords.provedTitle(),
      courseExamplesMessages.proved({ cell: riddle.posts[0] as Cell }),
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
  const text = `${idea()} ${courseExamplesWords.postsHidden({ count: riddle.posts.length })}`;
  return [{ title: courseExamplesWords.ideaTitle(), text, picture: pictureOf(text) }, ...pagesOf(riddle)];
}
