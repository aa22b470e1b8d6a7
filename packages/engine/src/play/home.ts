// What a player most likely wants now. The home page and the terminal's menu both open with it.

import { MEDALS } from "../core/medal.ts";
import type { DayMark } from "../progress/day-marks.ts";
import { markOfDay } from "../progress/day-marks.ts";
import { gamesToGoOnWith } from "../progress/go-on.ts";
import { describeGame } from "../progress/history.ts";
import { canAddToStreak } from "../progress/streak.ts";
import { summaryOf } from "../saves/saved-game.ts";
import type { StoredGame } from "../saves/saved-games.ts";
import { homeWords } from "../words/home.ts";
import { punctuationWords } from "../words/punctuation.ts";
import type { CourseOverview } from "./course/outline.ts";
import { courseOf } from "./course/place.ts";
import { DUEL } from "./games/duel/definition.ts";
import { FIREBALL, type FireballMatch } from "./games/fireball/definition.ts";
import { GAME_WORDS } from "./games/fireball/wording.ts";
import { describeLastSetup } from "./games/table/setup-memory.ts";
import { begunGameOf } from "./open/options.ts";
import type { OpenRequest } from "./open.ts";
import { MONDAY, nameDay, type Week, weekOf } from "./progress/week.ts";
import type { Run } from "./run.ts";
import { SCREENS } from "./screens.ts";
import type { PlayDefinition } from "./session/definition.ts";
import { SettingsStore } from "./settings.ts";

interface Card {
  readonly title: string;
  /** A sentence or two about it. */
  readonly text: string;
  /** For under its title. */
  readonly line: string;
  /** The words on its button. */
  readonly action: string;
  readonly isDone?: boolean;
}

export interface GameCard extends Card {
  readonly request: OpenRequest;
}

export interface DailyCard extends GameCard {
  readonly game: FireballMatch["game"];
  readonly mark: DayMark;
}

export interface LessonCard extends Card {
  readonly lesson: string;
}

export type HomeCard = GameCard | DailyCard | LessonCard;

/** A way to play. Each app knows where its `id` leads. */
export interface Way {
  readonly id: "fireball" | "riddles" | "duel" | "dice";
  readonly title: string;
  readonly text: string;
}

function waysOf({ storage, matches }: Run): Way[] {
  function goOn(...asked: [PlayDefinition, object]): string | null {
    const begun = begunGameOf(matches, ...asked);
    return begun && homeWords.goOnWith({ title: describeGame(begun).title });
  }
  const texts = {
    fireball: goOn(FIREBALL, { rules: "fireball" }),
    riddles: null,
    duel: goOn(DUEL, {}),
    dice: describeLastSetup(new SettingsStore(storage).getSnapshot()),
  };
  return (["fireball", "riddles", "duel", "dice"] as const).map((id) => ({
    id,
    title: SCREENS[id].title,
    text: texts[id] ?? SCREENS[id].summary,
  }));
}

export interface Home {
  /** Such as "Sunday 14 March". */
  readonly date: string;
  /** The first one or two games to go on with, apart from today's puzzles. */
  readonly unfinished: readonly GameCard[];
  readonly dailies: readonly DailyCard[];
  readonly week: Week;
  readonly course: CourseOverview;
  /** Null once the course is done. */
  readonly learning: LessonCard | null;
  /** Whether this device has seen no game and no lesson, so that learning is the thing to do. */
  readonly isNewcomer: boolean;
  /** Those that there is room for, in the order to show them, and the one to put forward. */
  readonly cards: readonly HomeCard[];
  readonly main: HomeCard | null;
  readonly ways: readonly Way[];
}

function unfinishedCard({ saves, today }: Run, saved: StoredGame): GameCard {
  const { title, outcome } = describeGame(saved);
  const { id, daily } = saved.record;
  const promise = daily !== null && daily > today ? homeWords.streakLater() : homeWords.streakStill();
  const state = punctuationWords.sentence({ text: outcome });
  const text = canAddToStreak(saves, saved, today) ? `${state} ${promise}` : state;
  return {
    title,
    text,
    line: text,
    action: homeWords.goOn(),
    request: { id },
  };
}

/** Whether today's puzzle of this game is still to be finished. */
export function isDailyOpen({ saves, today }: Run, game: string): boolean {
  return !saves.findDaily(game, today)?.view.isOver;
}

function learningCard({ next, progress, isBegun }: CourseOverview): LessonCard | null {
  return (
    next && {
      title: isBegun ? homeWords.learn() : homeWords.learnToPlay(),
      text: isBegun ? punctuationWords.sentence({ text: progress }) : homeWords.newHere(),
      line: isBegun ? homeWords.nextChapter({ title: next.title }) : homeWords.newHere(),
      action: isBegun ? homeWords.nextBoard() : homeWords.start(),
      lesson: next.nextId,
    }
  );
}

function dailyCard({ saves, today }: Run, game: DailyCard["game"], begun: readonly StoredGame[]): DailyCard {
  const kind = GAME_WORDS[game].kindOn(today);
  const card = {
    game,
    title: GAME_WORDS[game].todayLabel(),
    request: { game, date: "today" },
  };
  const saved = saves.findDaily(game, today);
  if (saved === null || !(saved.view.isOver || begun.some(({ record }) => record.id === saved.record.id)))
    return {
      ...card,
      text: homeWords.sameForEveryone({ kind }),
      line: kind,
      action: homeWords.play(),
      mark: "unplayed",
      isDone: false,
    };
  const [mark, { outcome }, { isOver }] = [markOfDay(saved), describeGame(saved), saved.view];
  return {
    ...card,
    text: punctuationWords.sentence({ text: outcome }),
    // A medal shows beside it.
    line: MEDALS.some((medal) => medal === mark) ? summaryOf(saved).outcome : outcome,
    action: isOver ? homeWords.seeIt() : homeWords.goOn(),
    mark,
    isDone: isOver,
  };
}

/** A small phone has room for two cards besides today's. */
const MOST_UNFINISHED = 2;

/** It reads this week's dailies and the first games to go on with, however long the history is. */
export function homeOf(run: Run, firstWeekday: number = MONDAY): Home {
  const { saves, today } = run;
  const todays: StoredGame[] = [];
  const others: StoredGame[] = [];
  for (const saved of gamesToGoOnWith(saves, today)) {
    if (saved.record.daily === today) todays.push(saved);
    else if (others.push(saved) === MOST_UNFINISHED || !canAddToStreak(saves, saved, today)) break;
  }
  const dailies = saves.definitions.flatMap(({ name, daily }) =>
    daily ? dailyCard(run, name as DailyCard["game"], todays) : [],
  );
  const course = courseOf(run);
  const learning = learningCard(course);
  const unfinished = others.map((saved) => unfinishedCard(run, saved));
  const isNewcomer = run.course.getSnapshot().length === 0 && run.saves.isEmpty;
  const lesson = learning === null || unfinished.length === MOST_UNFINISHED ? [] : [learning];
  const cards = isNewcomer ? [...lesson, ...dailies] : [...unfinished, ...dailies, ...lesson];
  // A game from an earlier day, with no streak at stake, waits until today's puzzles are done.
  const isStale = others[0] && others[0].record.day < today && !canAddToStreak(saves, others[0], today);
  const main =
    dailies.find(({ game }) => game === todays[0]?.record.game) ??
    [...(isStale ? dailies : []), ...cards].find(({ isDone }) => !isDone) ??
    null;
  return {
    date: nameDay(run.today),
    unfinished,
    dailies,
    week: weekOf(run, firstWeekday),
    course,
    learning,
    isNewcomer,
    cards,
    main,
    ways: waysOf(run),
  };
}
