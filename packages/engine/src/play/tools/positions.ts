// The `solve` and `explain` commands.

import { inEnglish } from "../../core/language.ts";
import { andThen, mapAllOk, mapResult, type Result } from "../../core/result.ts";
import { type Cell, inReadingOrder } from "../../fireball/geometry.ts";
import { explainByIdeas, solveByIdeas } from "../../fireball/ideas/find.ts";
import { type Idea, shotsShown } from "../../fireball/ideas/idea.ts";
import { pageOfIdea } from "../../fireball/ideas/pages.ts";
import { type FireballOptions, parseFireballOptions } from "../../fireball/options.ts";
import type { CaptionedPicture } from "../../fireball/pictures/picture.ts";
import { type Problem, parseShot, type Solution } from "../../fireball/positions.ts";
import { isRange } from "../../fireball/post-count.ts";
import { type Explanation, explain } from "../../fireball/reasoning/explain.ts";
import { pagesOfSteps } from "../../fireball/reasoning/pages.ts";
import { endsOf } from "../../fireball/shots.ts";
import { plainBoardText } from "../../fireball/shown-names.ts";
import { answersWithinBudget } from "../../fireball/twists/answer.ts";
import { hasTwist } from "../../fireball/twists/twists.ts";
import { toolsWords } from "../../words/tools.ts";

export interface PositionOptions extends Pick<FireballOptions, "level" | "size" | "posts" | "rules"> {
  /** Each may hold several shots, with commas or semicolons between them. */
  readonly shot?: readonly string[];
  readonly fair?: boolean;
}

export function parsePosition({
  level,
  size,
  posts,
  rules,
  shot = [],
  fair = false,
}: PositionOptions): Result<Problem> {
  const typed = shot
    .flatMap((text) => plainBoardText(text).split(/[,;]/))
    .filter((text) => text.trim() !== "");
  return andThen(parseFireballOptions({ level, size, posts, rules }), ({ setting }) =>
    mapResult(
      mapAllOk(typed, (text) => parseShot(text, setting.size)),
      (shots) => ({ ...setting, shots, isFair: fair }),
    ),
  );
}

export interface SolutionReport {
  readonly summary: string;
  /** Null if no layout fits. */
  readonly shares: {
    readonly heading: string;
    readonly counts: Readonly<Record<Cell, number>>;
    readonly whole: number;
    readonly advice: string;
  } | null;
}

export function reportSolution({ size, postCount }: Problem, solution: Solution): SolutionReport {
  const {
    layouts,
    cells,
    bestShot,
    shotBits,
    fairLayouts,
    fairCells,
    layoutsByPosts = {},
    cellShares,
  } = solution;
  const fit = isRange(postCount)
    ? toolsWords.layoutsInRangeFit({ layouts, size, min: postCount.min, max: postCount.max })
    : toolsWords.layoutsFit({ layouts, size, count: postCount });
  if (layouts === 0) return { summary: `${fit} ${toolsWords.contradiction()}`, shares: null };
  const [counts, whole] = fairCells && fairLayouts ? [fairCells, fairLayouts] : [cells, layouts];
  const byNumber = Object.entries(layoutsByPosts).map(([posts, found]) =>
    toolsWords.layoutsWithCount({ layouts: found, count: Number(posts) }),
  );
  const withNoTwin =
    fairLayouts === undefined ? [] : [toolsWords.layoutsWithNoTwin({ layouts: fairLayouts })];
  const isWeighted = cellShares !== undefined;
  return {
    summary: [fit, ...byNumber, ...withNoTwin].join(" "),
    shares: {
      heading: fairLayouts ? toolsWords.sharesWithNoTwin({ isWeighted }) : toolsWords.shares({ isWeighted }),
      counts: cellShares ?? counts,
      whole: cellShares ? 1 : whole,
      advice:
        bestShot === null
          ? toolsWords.noCannonTells()
          : toolsWords.mostInformative({ cannon: bestShot, bits: shotBits[bestShot] ?? 0 }),
    },
  };
}

export interface ExplanationReport {
  readonly json: object;
  /** The ideas, or the steps if they were asked for or there are no ideas. */
  readonly pages: readonly CaptionedPicture[];
  readonly conclusion: string;
}

/** A report that is wanted as `json` is for a program, and so is the same in every language. */
export function explainPosition(problem: Problem, { steps = false, json = false } = {}): ExplanationReport {
  return json ? inEnglish(() => reportOf(problem, steps)) : reportOf(problem, steps);
}

type Findings = Omit<Explanation, "posts" | "said"> & { readonly found: Idea[] | null };

/** Steps know no twists, so ideas alone explain one. */
function explainTwist(problem: Problem): Findings {
  const answers = answersWithinBudget(problem);
  const unsolved = { solved: false, tier: 0, steps: [], found: null };
  if (!answers.ok) return { ...unsolved, conclusion: toolsWords.tooOpen() };
  const [posts, rival] = answers.value;
  if (!posts || rival) return { ...unsolved, conclusion: toolsWords.noSingleAnswer() };
  const ideas = solveByIdeas(problem, posts);
  if (ideas === null) return { ...unsolved, conclusion: toolsWords.ideasRunOut() };
  // A tangled ball's other end is a clue of its own, and tells nothing new once the ball has been followed.
  const found = ideas.filter(({ shots }, at) => {
    const followed = endsOf(ideas.slice(0, at).flatMap(({ paths }) => paths));
    return shots.some(({ cannon }) => !followed.includes(cannon));
  });
  return { ...unsolved, solved: true, found, conclusion: toolsWords.everyPost({ posts }) };
}

function reportOf(problem: Problem, wantsSteps: boolean): ExplanationReport {
  const isTwist = hasTwist(problem);
  const { solved, tier, steps, conclusion, found } = isTwist
    ? explainTwist(problem)
    : { ...explain(problem), found: explainByIdeas(problem) };
  const ideas = found?.map((idea) => ({ ...idea, shots: shotsShown(idea), page: pageOfIdea(idea) })) ?? null;
  const json = {
    solved,
    tier,
    steps: steps.map((step) => ({
      technique: step.technique,
      tier: step.tier,
      shots: step.shots.map(({ cannon }) => cannon),
      posts: step.posts,
      empties: step.empties,
      uses: step.uses,
      text: step.text,
    })),
    conclusion,
    ideas:
      ideas?.map(({ name, shots, posts, page }) => ({
        name,
        shots: shots.map(({ cannon }) => cannon),
        posts,
        text: page.plainText,
      })) ?? null,
  };
  if (ideas === null || (wantsSteps && !isTwist)) return { json, pages: pagesOfSteps(steps), conclusion };
  return {
    json,
    pages: ideas.map(({ page }, at) => ({
      ...page,
      title: toolsWords.ideaTitle({ number: at + 1, count: ideas.length, title: page.title }),
    })),
    conclusion: toolsWords.everyPost({ posts: inReadingOrder(ideas.flatMap(({ posts }) => posts)) }),
  };
}
