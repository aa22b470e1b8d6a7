// A riddle, its answer and the rules, as they go on paper.

import { listOf } from "../../core/language.ts";
import type { Field, Shot } from "../../fireball/flight.ts";
import type { Cell } from "../../fireball/geometry.ts";
import { mostPosts, type PostCount } from "../../fireball/post-count.ts";
import type { Grade } from "../../fireball/riddles/grades.ts";
import { riddleOf } from "../../fireball/riddles/riddle.ts";
import { FIREBALL_RULES, type FireballRulesName } from "../../fireball/rule-sets.ts";
import { givenShots, type RiddlePuzzle } from "../../fireball/state.ts";
import { describeShot } from "../../fireball/wording.ts";
import { printWords } from "../../words/print.ts";
import { sharingOfRiddle } from "../editor/puzzle-codes.ts";
import { boardScene } from "../games/fireball/board-scene.ts";
import type { FireballMatch } from "../games/fireball/definition.ts";
import { type DiagramScene, describedDiagram } from "../games/fireball/diagram.ts";

/** It holds no post and no mark, whatever has become of the game. */
export interface PaperRiddle extends DiagramScene {
  readonly rules: FireballRulesName;
  /** Such as "Hard riddle". */
  readonly title: string;
  /** Such as "Find 5 posts." */
  readonly goal: string;
  readonly code: string;
}

export interface PaperAnswer extends DiagramScene {
  /** Such as "B2, C4 and F1". */
  readonly posts: string;
}

export interface PaperRules {
  readonly text: string;
  readonly examples: readonly (DiagramScene & { readonly caption: string })[];
}

interface RiddleFace extends Pick<Field, "rules" | "size" | "mirrors"> {
  readonly grade: Grade | null;
  readonly postCount: PostCount;
  readonly shots: readonly Shot[];
}

function paperOf(
  { rules, size, mirrors, grade, postCount, shots }: RiddleFace,
  code: string,
  day: string | null,
): PaperRiddle {
  return {
    rules,
    title: day
      ? printWords.dailyTitle({ grade: grade ?? "other", day })
      : printWords.title({ grade: grade ?? "other" }),
    goal: printWords.goal({ count: mostPosts(postCount) }),
    code,
    board: boardScene({ board: { size, mirrors }, shots, faceOf: () => "blank" }),
    description: printWords.description({
      size,
      count: shots.length,
      shots: shots.map((shot) => describeShot(shot)).join(", "),
    }),
  };
}

export function paperOfRiddle(riddle: RiddlePuzzle, day: string | null = null): PaperRiddle {
  const face = { ...riddle, postCount: riddle.posts.length, shots: givenShots(riddle) };
  return paperOf(face, sharingOfRiddle(riddle, day).puzzleCode, day);
}

export function paperOfMatch(match: FireballMatch): PaperRiddle {
  const { view } = match.store;
  if (view.revealed === null || view.grade === null)
    return paperOf(view, match.share().puzzleCode, match.daily);
  // A finished game's own code would also carry the player's result.
  const given = view.shots.map(({ cannon }) => cannon);
  return paperOfRiddle(riddleOf(view.revealed, given, view.grade), match.daily);
}

export function answerOfRiddle(riddle: RiddlePuzzle): PaperAnswer {
  return { ...describedDiagram(riddle, riddle.given), posts: listOf(riddle.posts) };
}

export function paperRules(rules: FireballRulesName): PaperRules {
  const absorbs = FIREBALL_RULES[rules].headOn === "hit";
  const example = (posts: readonly Cell[], caption: string): PaperRules["examples"][number] => ({
    ...describedDiagram({ rules, size: 3, posts }, ["left-2"]),
    caption,
  });
  return {
    text: [
      printWords.rulesPosts(),
      printWords.rulesExits(),
      printWords.rulesBounces(),
      ...(absorbs ? [printWords.rulesHits()] : []),
      printWords.rulesTask(),
    ].join(" "),
    examples: [
      example(["C3"], printWords.turns()),
      example(["C2"], printWords.headOn({ absorbs })),
      example(["C1", "C3"], printWords.betweenPosts()),
      example(["A1"], printWords.postAtEdge()),
    ],
  };
}
