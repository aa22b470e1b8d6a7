// What a player most likely wants now. The home page and the terminal's menu both open with it.

import { MEDALS } from "../core/medal.ts";
import { gradeOfDay } from "../fireball/riddles/grades.ts";
import type { DayMark } from "../progress/day-marks.ts";
import { describeDay, markOfDay } from "../progress/day-marks.ts";
import { gamesToGoOnWith } from "../progress/go-on.ts";
import { describeGame } from "../progress/history.ts";
import { canAddToStreak } from "../progress/streak.ts";
import { summaryOf } from "../saves/saved-game.ts";
import type { StoredGame } from "../saves/saved-games.ts";
import { homeWords } from "../words/home.ts";
import { namesWords } from "../words/names.ts";
import { resultsWords } from "../words/results.ts";
import type { CourseOverview } from "./course/outline.ts";
import { courseOf } from "./course/place.ts";
import { DUEL } from "./games/duel/definition.ts";
import { type BoardScene, boardScene, diagramOf } from "./games/fireball/board-scene.ts";
import { FIREBALL } from "./games/fireball/definition.ts";
import { RIDDLE } from "./games/riddle/definition.ts";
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
  /** A sentence or two about it, and the same in a few words. */
  readonly text: string;
  readonly note: string;
  /** For under its title. */
  readonly line: string;
  /** The words on its button. */
  readonly action: string;
  /** How it went, once it is over. */
  readonly result: DayMark | null;
}

export interface GameCard extends Card {
  readonly request: OpenRequest;
}

export interface DailyCard extends GameCard {
  readonly game: "fireball" | "riddle";
  readonly week: Week;
}

export interface LessonCard extends Card {
  readonly lesson: string;
}

export type HomeCard = GameCard | DailyCard | LessonCard;

/** A way to play. Each app knows where its `id` leads. */
export interface Way {
  readonly id: "fireball" | "riddle" | "duel" | "dice";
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
    riddle: goOn(RIDDLE, {}),
    duel: goOn(DUEL, {}),
    dice: describeLastSetup(new SettingsStore(storage).getSnapshot()),
  };
  return (["fireball", "riddle", "duel", "dice"] as const).map((id) => ({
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
  const state = resultsWords.asSentence({ label: outcome });
  const text = canAddToStreak(saves, saved, today) ? `${state} ${promise}` : state;
  return {
    title,
    text,
    line: text,
    note: title,
    action: homeWords.goOn(),
    result: null,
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
      text: isBegun ? resultsWords.asSentence({ label: progress }) : homeWords.newHere(),
      note: `${next.title} · ${progress}`,
      line: isBegun ? homeWords.nextChapter({ title: next.title }) : homeWords.newHere(),
      action: isBegun ? homeWords.nextBoard() : homeWords.start(),
      result: null,
      lesson: next.nextId,
    }
  );
}

function dailyCard(
  run: Run,
  firstWeekday: number,
  begun: readonly StoredGame[],
  unplayed: Pick<DailyCard, "game" | "title" | "text" | "note" | "line">,
): DailyCard {
  const { game } = unplayed;
  const card = { ...unplayed, request: { game, date: "today" }, week: weekOf(run, game, firstWeekday) };
  const saved = run.saves.findDaily(game, run.today);
  if (saved === null || !(saved.view.isOver || begun.some(({ record }) => record.id === saved.record.id)))
    return { ...card, action: homeWords.play(), result: null };
  const [mark, { outcome }, { isOver }] = [markOfDay(saved), describeGame(saved), saved.view];
  return {
    ...card,
    text: resultsWords.asSentence({ label: outcome }),
    note: describeDay({ mark, isLate: false }),
    // A medal shows in the week below.
    line: MEDALS.some((medal) => medal === mark) ? summaryOf(saved).outcome : outcome,
    action: isOver ? homeWords.seeIt() : homeWords.goOn(),
    result: isOver ? mark : null,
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
  const grade = gradeOfDay(today);
  const dailies = [
    dailyCard(run, firstWeekday, todays, {
      game: "fireball",
      title: homeWords.todaysFireball(),
      text: homeWords.onePuzzle(),
      note: homeWords.classicNote(),
      line: homeWords.sameForEveryone(),
    }),
    dailyCard(run, firstWeekday, todays, {
      game: "riddle",
      title: homeWords.todaysRiddle(),
      text: homeWords.todaysGrade({ grade }),
      note: homeWords.gradeNote({ grade }),
      line: namesWords.grade({ grade }),
    }),
  ];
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
    [...(isStale ? dailies : []), ...cards].find(({ result }) => result === null) ??
    null;
  return {
    date: nameDay(run.today),
    unfinished,
    dailies,
    course,
    learning,
    isNewcomer,
    cards,
    main,
    ways: waysOf(run),
  };
}

/** A small picture of each daily puzzle. They are the same every day, and spoil nothing. */
export function homePictures(): Readonly<Record<DailyCard["game"], BoardScene>> {
  return {
    fireball: diagramOf({ rules: "fireball", size: 3, posts: ["C3"] }, ["left-2"]),
    riddle: boardScene({
      board: { size: 3 },
      shots: [
        { cannon: "right-2", result: "top-B" },
        { cannon: "top-A", result: "back" },
      ],
      faceOf: (cell) => (cell === "A3" ? "maybe" : "blank"),
    }),
  };
}
