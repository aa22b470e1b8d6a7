// A riddle, its answer and the rules, as they go on paper.

import { capitalised, listOf } from "../../core/phrases.ts";
import type { Field, Shot } from "../../fireball/flight.ts";
import type { Cell } from "../../fireball/geometry.ts";
import { describePostCount, type PostCount } from "../../fireball/post-count.ts";
import { riddleOf } from "../../fireball/riddles/riddle.ts";
import { FIREBALL_RULES, type FireballRulesName } from "../../fireball/rule-sets.ts";
import { givenShots, type RiddlePuzzle } from "../../fireball/state.ts";
import { describeShot } from "../../fireball/wording.ts";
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

interface RiddleFace extends Pick<Field, "rules" | "size"> {
  readonly grade: string | null;
  readonly postCount: PostCount;
  readonly shots: readonly Shot[];
}

function paperOf(
  { rules, size, grade, postCount, shots }: RiddleFace,
  code: string,
  day: string | null,
): PaperRiddle {
  return {
    rules,
    title: capitalised([grade, "riddle", day && `of ${day}`].filter(Boolean).join(" ")),
    goal: `Find ${describePostCount(postCount)}.`,
    code,
    board: boardScene({ size, shots, faceOf: () => "blank" }),
    description: `A board of ${size} × ${size} with these shots: ${shots.map((shot) => describeShot(shot)).join(", ")}`,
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
      "Posts are hidden in some cells of the grid. Balls were fired in from the edge, and they fly straight until they come to a post, as in the pictures below.",
      "Two matching shapes are the two ends of one ball's path, which may turn several times.",
      "Each bent arrow shows a ball that came back to where it went in.",
      ...(absorbs ? ["Each X shows a ball that never came out."] : []),
      "Draw the posts that explain them all. There is exactly one answer.",
    ].join(" "),
    examples: [
      example(["C3"], "A post diagonally ahead turns the ball away."),
      example(["C2"], `A post straight ahead ${absorbs ? "absorbs the ball" : "sends the ball back"}.`),
      example(["C1", "C3"], "Posts on both diagonals send the ball back."),
      example(["A1"], "A post beside the first cell sends the ball back."),
    ],
  };
}
