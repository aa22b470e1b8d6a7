// What a game is called, what the controller asks, and what it says aloud.

import type { Shot } from "../../../fireball/flight.ts";
import { mostPosts } from "../../../fireball/post-count.ts";
import { gradeOfDay } from "../../../fireball/riddles/grades.ts";
import { FIREBALL_RULES } from "../../../fireball/rule-sets.ts";
import { nameTwists } from "../../../fireball/twists/names.ts";
import { TWIST_KINDS, twistsOf } from "../../../fireball/twists/twists.ts";
import type { FireballView } from "../../../fireball/view.ts";
import { describeContradiction, describeFlight, describeShot } from "../../../fireball/wording.ts";
import { boardPlayWords } from "../../../words/board-play.ts";
import { namesWords } from "../../../words/names.ts";
import { punctuationWords } from "../../../words/punctuation.ts";
import { twistsWords } from "../../../words/twists.ts";
import type { Question } from "../../session/controller.ts";
import type { FireballMatch } from "./definition.ts";
import type { Fired } from "./shooting.ts";

interface GameWords {
  title(match: FireballMatch): string;
  /** `kind` is its level or grade. */
  label(kind: string, match: FireballMatch): string;
  todayLabel(): string;
  /** The level, grade or twist of a date's puzzle, which is known without dealing it. */
  kindOn(day: string): string;
  newLabel(): string;
  reviewLabel(): string;
  againLabel(isDaily: boolean): string;
}

/** What each game that is played on this board calls things. */
export const GAME_WORDS: Readonly<Record<FireballMatch["game"], GameWords>> = {
  fireball: {
    title: ({ store }) => FIREBALL_RULES[store.view.rules].title,
    label: (kind, { daily: day }) => (day === null ? kind : boardPlayWords.dailyPuzzle({ day })),
    todayLabel: boardPlayWords.todaysPuzzle,
    kindOn: () => namesWords.level({ level: "classic" }),
    newLabel: boardPlayWords.newPuzzle,
    reviewLabel: boardPlayWords.review,
    againLabel: (isDaily) => (isDaily ? boardPlayWords.playAnother() : boardPlayWords.playAgain()),
  },
  riddle: {
    title: namesWords.riddle,
    label: (grade, { daily: day }) => (day === null ? grade : boardPlayWords.dailyRiddle({ grade, day })),
    todayLabel: boardPlayWords.todaysRiddle,
    kindOn: (day) => namesWords.grade({ grade: gradeOfDay(day) }),
    newLabel: boardPlayWords.newRiddle,
    reviewLabel: boardPlayWords.solution,
    againLabel: boardPlayWords.anotherRiddle,
  },
  twist: {
    title: ({ isTodays }) => (isTodays ? twistsWords.todays() : twistsWords.twist()),
    label(_, { store, daily: day, isTodays }) {
      const name = nameTwists(twistsOf(store.view));
      return day === null || isTodays ? name : boardPlayWords.dailyRiddle({ grade: name, day });
    },
    todayLabel: twistsWords.todays,
    kindOn: (day) => nameTwists(TWIST_KINDS.at(new Date(day).getUTCDay() - 1) ?? []),
    newLabel: twistsWords.new,
    reviewLabel: boardPlayWords.solution,
    againLabel: twistsWords.another,
  },
};

export function giveUpQuestion(): Question {
  const ask = boardPlayWords.giveUp();
  return {
    title: ask,
    text: boardPlayWords.giveUpText(),
    details: [],
    ask,
    yes: boardPlayWords.giveUpYes(),
    no: boardPlayWords.keepThinking(),
  };
}

export function newPuzzleQuestion(): Question {
  const ask = boardPlayWords.startNew();
  return {
    title: ask,
    text: boardPlayWords.startNewText(),
    details: [],
    ask,
    yes: boardPlayWords.startNewYes(),
    no: boardPlayWords.keepPlaying(),
  };
}

export function answerQuestion({ marks, shots, postCount }: FireballView): Question {
  const answer = boardPlayWords.answerText({
    posts: marks.post,
    couldBeMore: marks.post.length < mostPosts(postCount),
  });
  return {
    title: boardPlayWords.answerTitle(),
    text: shots.length === 0 ? `${answer} ${boardPlayWords.nothingFired()}` : answer,
    details: [],
    ask: boardPlayWords.answerNow(),
    yes: boardPlayWords.answerYes(),
    no: boardPlayWords.keepThinking(),
  };
}

export function clashQuestion(view: FireballView, clashes: readonly Shot[]): Question {
  return {
    title: boardPlayWords.clashTitle({ shots: clashes.length }),
    text: "",
    details: clashes.map((shot) => describeContradiction(view, shot)),
    ask: boardPlayWords.answerAnyway(),
    yes: boardPlayWords.answerAnywayYes(),
    no: boardPlayWords.keepThinking(),
  };
}

/** With words for the signs that a screen reader would stumble over. */
export function spoken(text: string): string {
  return text.replaceAll("→", boardPlayWords.arrowAloud());
}

export function spokenShot({ shot, flight }: Fired): string {
  return punctuationWords.sentence({
    text: spoken(flight?.path.length ? describeFlight(flight) : describeShot(shot)),
  });
}
