// What stands around a game's board: the message, the note under the shots, and the footer's keys.

import type { FireballScene, LessonScene, Notice, PlayScene } from "@tinderbox/engine/play";
import { ruleLines } from "../../signs.ts";
import { TYPED } from "../../typed.ts";
import { wrap } from "../../ui/wrap.ts";
import { screensWords } from "../../words/screens.ts";
import { inBrief } from "../FriendsScreen.tsx";
import { GHOST, keyLine, ONWARD } from "./draw-board.ts";

const MAIN_KEYS = { hint: "i", apply: "a", "leave-proof": "esc", check: "c" };
const ENDING_KEYS = { share: "e", review: "v", next: "n", harder: "+", daily: "t", "hide-back": "b" };

export function isMarked({ board }: PlayScene): boolean {
  return [...board.cells.values()].some(({ face }) => face === "post");
}

export function routeMessageOf({ board }: PlayScene): Notice | null {
  return board.route && { text: screensWords.whileDrawing({ ghost: GHOST[0], dot: ONWARD[0] }) };
}

export function ruleOf({ words, board }: PlayScene): Notice {
  return { text: ruleLines(words.rule, board).join("\n") || screensWords.noTwist() };
}

export function messageOf(scene: FireballScene | LessonScene): Notice {
  const { hint, board } = "play" in scene ? scene.play : scene;
  if (hint?.showsDetails) return { text: hint.details ?? "" };
  if (hint?.showsKey) return { text: keyLine(board.key) };
  if ("play" in scene)
    return scene.isDone || scene.page
      ? { text: screensWords.press({ key: "n", label: scene.nextLabel }), tone: "good" }
      : {
          text: scene.askedAbout
            ? screensWords.pickCannon(TYPED)
            : scene.task === "mark" && hint === null
              ? (ruleLines(scene.play.words.rule, board)[1] ?? screensWords.howToDraw(TYPED))
              : "",
        };
  const { ending, prompt, wrongTry } = scene;
  const canDraw =
    scene.shots.length > 0 && prompt !== null && !scene.traits.hasPostsOnShow && !isMarked(scene);
  const howTo = canDraw ? `${prompt}\n${screensWords.howToDraw(TYPED)}` : prompt;
  // A twist's rule and signs take all the room that there is.
  const advice = prompt !== null && prompt === scene.words.rule ? ruleOf(scene).text : howTo;
  if (ending === null) return { text: (hint === null && (wrongTry ?? advice)) || "" };
  return { text: `${ending.headline}\n${ending.line}`, tone: ending.isWin ? "good" : "bad" };
}

/** What stands under the list of shots. Friends' results that would crowd it out give way to the best one. */
export function noteOf(
  { ending, contest, prompt, whyNotCounted, status }: FireballScene,
  width: number,
  rows: number,
): string {
  const noteWith = (friends: readonly (string | undefined)[]): string =>
    wrap([...friends, ending ? whyNotCounted : status.medalsText].filter(Boolean).join("\n"), width);
  // Before the first move the result to beat is the message under the board.
  const whole = noteWith(contest?.lines.filter((line) => ending !== null || line !== prompt) ?? []);
  return whole.split("\n").length <= rows
    ? whole
    : noteWith([contest && ending ? inBrief(contest) : contest?.text]);
}

/** The few keys that matter now. The help has them all. */
export function footerKeysOf(scene: FireballScene | LessonScene, hasMoreShots: boolean): (string | false)[] {
  const { hint, ending, odds, can } = "play" in scene ? scene.play : scene;
  if (hint !== null) {
    const hasDetailsToOpen = hint.details !== null && !hint.showsDetails;
    return [MAIN_KEYS[hint.main?.kind ?? "hint"], "b", hasDetailsToOpen ? "d" : "t", "esc"];
  }
  if ("play" in scene)
    return scene.isDone || scene.page ? ["b", "n", "q"] : ["←↑↓→", "enter", "d", "i", "b", "n", "q"];
  if (ending !== null) return [...ending.buttons.map(({ kind }) => ENDING_KEYS[kind]), "q"];
  return [
    "w",
    !isMarked(scene) && "←↑↓→",
    "enter",
    "d",
    isMarked(scene) && "c",
    odds ? "o" : "i",
    hasMoreShots && "pgup",
    can.redo ? "r" : "u",
    "q",
  ];
}
