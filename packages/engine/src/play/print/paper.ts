// A riddle, its answer and the rules, as they go on paper.

import { listOf } from "../../core/language.ts";
import type { Field, Shot } from "../../fireball/flight.ts";
import type { Cell } from "../../fireball/geometry.ts";
import { mostPosts, type PostCount } from "../../fireball/post-count.ts";
import type { Grade } from "../../fireball/riddles/grades.ts";
import { FIREBALL_RULES, type FireballRulesName } from "../../fireball/rule-sets.ts";
import { ballsIn } from "../../fireball/shots.ts";
import { givenShots, type RiddlePuzzle } from "../../fireball/state.ts";
import { nameTwists } from "../../fireball/twists/names.ts";
import { twistsOf } from "../../fireball/twists/twists.ts";
import { describeMirrors, describeRule, describeShot } from "../../fireball/wording.ts";
import { printWords } from "../../words/print.ts";
import { punctuationWords } from "../../words/punctuation.ts";
import { sharingOfRiddle } from "../editor/puzzle-codes.ts";
import { boardScene, truePaths } from "../games/fireball/board-scene.ts";
import type { FireballMatch } from "../games/fireball/definition.ts";
import { type DiagramScene, describedDiagram } from "../games/fireball/diagram.ts";

/** It holds no post and no mark, whatever has become of the game. */
export interface PaperRiddle extends DiagramScene {
  readonly rules: FireballRulesName;
  readonly twistRule: string | null;
  /** Such as "Hard riddle". */
  readonly title: string;
  /** Such as "Find 5 posts." */
  readonly goal: string;
  /** In groups of four, to be typed. */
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

function titleOf(face: RiddleFace, day: string | null): string {
  const { grade } = face;
  if (grade !== null) return day ? printWords.dailyTitle({ grade, day }) : printWords.title({ grade });
  const name = nameTwists(twistsOf(face));
  return day ? printWords.dailyTwistTitle({ day, name }) : name;
}

function paperOf(face: RiddleFace, code: string, day: string | null): PaperRiddle {
  const { rules, size, postCount, shots } = face;
  const rule = describeRule(face);
  const clues = printWords.description({
    size,
    count: ballsIn(shots),
    shots: shots.map((shot) => describeShot(shot)).join(punctuationWords.comma()),
  });
  return {
    rules,
    twistRule: shots.some(({ ember }) => ember) ? `${rule} ${printWords.rulesEmbers()}` : rule,
    title: titleOf(face, day),
    goal: printWords.goal({ count: mostPosts(postCount) }),
    code: code.replace(/.{4}(?=.)/g, "$& "),
    board: boardScene({ board: face, shots, faceOf: () => "blank" }),
    description: [describeMirrors(face), clues].filter(Boolean).join(" "),
  };
}

export function paperOfRiddle(riddle: RiddlePuzzle, day: string | null = null): PaperRiddle {
  const face = { ...riddle, postCount: riddle.posts.length, shots: givenShots(riddle) };
  return paperOf(face, sharingOfRiddle(riddle, day).puzzleCode, day);
}

export function paperOfMatch(match: FireballMatch): PaperRiddle {
  // A finished game's own code would also carry the player's result.
  const puzzle = match.revealedPuzzle;
  return puzzle?.kind === "riddle"
    ? paperOfRiddle(puzzle, match.daily)
    : paperOf(match.store.view, match.share().puzzleCode, match.daily);
}

export function answerOfRiddle(riddle: RiddlePuzzle): PaperAnswer {
  // With the riddle's own clues, so that each ball keeps its sign.
  const shots = givenShots(riddle);
  return {
    board: boardScene({
      board: riddle,
      shots,
      faceOf: (cell) => (riddle.posts.includes(cell) ? "hidden" : "blank"),
      paths: truePaths(riddle, shots),
    }),
    description: describedDiagram(riddle, riddle.given).description,
    posts: listOf(riddle.posts),
  };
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
