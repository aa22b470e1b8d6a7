// What a game is called, what the controller asks, and what it says aloud.

import { counted, listOf } from "../../../core/phrases.ts";
import type { Shot } from "../../../fireball/flight.ts";
import { mostPosts } from "../../../fireball/post-count.ts";
import { FIREBALL_RULES } from "../../../fireball/rule-sets.ts";
import type { FireballView } from "../../../fireball/view.ts";
import {
  describeContradiction,
  describeMarks,
  describeShot,
  describeShotsLeft,
} from "../../../fireball/wording.ts";
import type { Question } from "../../session/controller.ts";
import type { FireballMatch } from "./definition.ts";
import type { Fired } from "./shooting.ts";

interface GameWords {
  title(view: FireballView): string;
  /** `kind` is its level or grade. */
  dailyLabel(kind: string, day: string): string;
  readonly todayLabel: string;
  readonly newLabel: string;
  readonly reviewLabel: string;
  againLabel(isDaily: boolean): string;
}

/** What each game that is played on this board calls things. */
export const GAME_WORDS: Readonly<Record<FireballMatch["game"], GameWords>> = {
  fireball: {
    title: ({ rules }) => FIREBALL_RULES[rules].title,
    dailyLabel: (_, day) => `Daily ${day}`,
    todayLabel: "Today's Fireball",
    newLabel: "New puzzle",
    reviewLabel: "Review",
    againLabel: (isDaily) => (isDaily ? "Play another" : "Play again"),
  },
  riddle: {
    title: () => "Riddle",
    dailyLabel: (grade, day) => `${grade} daily ${day}`,
    todayLabel: "Today's riddle",
    newLabel: "New riddle",
    reviewLabel: "Solution",
    againLabel: () => "Another riddle",
  },
};

export const GIVE_UP_QUESTION: Question = {
  title: "Give up?",
  text: "This ends the game and shows the posts.",
  details: [],
  ask: "Give up?",
  yes: "Yes, give up",
  no: "Keep thinking",
};

export const NEW_PUZZLE_QUESTION: Question = {
  title: "Start a new puzzle?",
  text: "That does not end this one.",
  details: [],
  ask: "Start a new puzzle?",
  yes: "Start a new one",
  no: "Keep playing",
};

export function answerQuestion({ marks, shots, postCount }: FireballView): Question {
  const noMore = marks.post.length < mostPosts(postCount) ? ", with no other post" : "";
  const blind = shots.length === 0 ? " You have not fired a shot yet." : "";
  return {
    title: "Is this your final answer?",
    text: `Your answer is ${listOf(marks.post)}${noMore}, and you only get one.${blind}`,
    details: [],
    ask: "Answer now?",
    yes: "Yes, answer",
    no: "Keep thinking",
  };
}

export function clashQuestion(view: FireballView, clashes: readonly Shot[]): Question {
  const title = `Your posts contradict ${counted(clashes.length, "shot")}`;
  const details = clashes.map((shot) => describeContradiction(view, shot));
  return { title, text: "", details, ask: "Answer anyway?", yes: "Yes, answer anyway", no: "Keep thinking" };
}

/** With words for the signs that a screen reader would stumble over. */
export function spoken(text: string): string {
  return text.replaceAll("→", "to");
}

export function spokenShot({ shot, flight }: Fired): string {
  return `${describeShot(shot, "to")}${flight?.path.length ? ` through ${flight.path.join(" ")}` : ""}.`;
}

export function spokenPosition(view: FireballView): string {
  const posts = view.marks.post.length > 0 ? `: ${listOf(view.marks.post)}` : "";
  const shots = view.shots.map((shot) => `${describeShot(shot, "to")}.`);
  return [
    `${view.size} by ${view.size}. ${describeShotsLeft(view)}. ${describeMarks(view)}${posts}.`,
    ...shots,
  ].join(" ");
}
