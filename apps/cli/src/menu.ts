// The menu, for both modes: what a player wants now, then the games, then the rest.

import {
  courseOf,
  DICE_CHOICES,
  type Home,
  homeOf,
  type OpenRequest,
  PUZZLE_CHOICES,
  RIDDLE_CHOICES,
  type Run,
  SCREENS,
  type Week,
} from "@tinderbox/engine/play";
import { type Page, toLesson } from "./destination.ts";
import { firstWeekday } from "./first-weekday.ts";
import { terminalPagesWords } from "./words/terminal-pages.ts";

export interface MenuChoice {
  /** What plain mode takes for it, in any language. */
  readonly id: string;
  readonly title: string;
  /** For plain mode, where it stands away from its row's title. */
  readonly fullTitle?: string;
  readonly summary: string;
  readonly leadsTo: Page | OpenRequest;
}

/** A row of the menu. With several choices, the player picks one of them. */
export interface MenuItem {
  readonly id: string;
  readonly title: string;
  readonly choices: readonly MenuChoice[];
  readonly preferred?: number;
  /** Shown beside an item with one choice. */
  readonly note?: string;
  readonly week?: Week;
  readonly endsGroup?: boolean;
}

function page(id: Exclude<Page["screen"], "menu" | "lesson">): MenuChoice {
  return { id, ...SCREENS[id], leadsTo: { screen: id } };
}

function single(choice: MenuChoice, note?: string): MenuItem {
  return { id: choice.id, title: choice.title, note, choices: [choice] };
}

const puzzles = (): MenuChoice[] =>
  PUZZLE_CHOICES.map(({ id, title, detail, request }) => ({
    id,
    title,
    summary: detail,
    leadsTo: request,
  }));

const riddles = (): MenuChoice[] =>
  RIDDLE_CHOICES.map(({ id, title, detail, request }) => ({
    id: `${id}-riddle`,
    title,
    fullTitle: terminalPagesWords.gradedRiddle({ grade: title }),

    summary: detail,
    leadsTo: request,
  }));

function gameRow(id: "fireball" | "riddle", choices: readonly MenuChoice[], preferredId: string): MenuItem {
  const { title, summary } = SCREENS[id];
  return {
    id,
    title,
    choices: choices.map((choice) => ({ ...choice, summary: `${summary}. ${choice.summary}.` })),
    preferred: choices.findIndex((choice) => choice.id === preferredId),
  };
}

/** The row for what the player most likely wants. With all of today done, that is another Fireball. */
function firstRowOf({ main }: Home): string {
  if (main === null) return "fireball";
  if ("lesson" in main) return "learn";
  return "game" in main ? `daily-${main.game}` : "go-on";
}

export function menuOf(run: Run, isFullScreen: boolean): { items: MenuItem[]; firstRow: string } {
  const home = homeOf(run, firstWeekday());
  const { dailies, course, ways } = home;
  const [unfinished] = home.unfinished;
  const going =
    unfinished &&
    single(
      {
        id: "go-on",
        title: terminalPagesWords.goOn(),
        summary: `${unfinished.title}. ${unfinished.text}`,
        leadsTo: unfinished.request,
      },
      unfinished.title,
    );
  const way = (id: "duel" | "dice"): MenuItem => single(page(id), ways.find((each) => each.id === id)?.text);
  const more = (["calendar", "history", "stats", "settings", "about"] as const).filter(
    (id) => isFullScreen || id !== "settings",
  );
  const items = [
    ...dailies.map(({ game, title, text, note, request, week }) => ({
      ...single({ id: `daily-${game}`, title, summary: text, leadsTo: request }, note),
      week,
    })),
    ...(going ? [going] : []),
    {
      ...single(page("learn"), course.next ? `${course.next.title} · ${course.progress}` : course.summary),
      endsGroup: true,
    },
    gameRow(
      "fireball",
      puzzles().filter(({ id }) => id !== "tutorial"),
      "classic",
    ),
    gameRow("riddle", riddles(), "easy-riddle"),
    way("duel"),
    { ...way("dice"), endsGroup: true },
    { id: "more", title: terminalPagesWords.more(), choices: more.map(page) },
    single(page("open")),
  ];
  return { items, firstRow: firstRowOf(home) };
}

/** What Learn offers: each chapter, and then the other ways to learn. */
export function learningChoices(run: Run): MenuChoice[] {
  return [
    ...courseOf(run).chapters.map(({ id, title, progress, nextId }) => ({
      id,
      title,
      summary: terminalPagesWords.boardsDone({ progress }),
      leadsTo: toLesson(nextId),
    })),
    ...puzzles().filter(({ id }) => id === "tutorial"),
    page("dice-lesson"),
    page("rules"),
  ];
}

/** What Learn and the dice's form lead to, which plain mode's menu also takes by id. */
export function deeperChoices(run: Run): Pick<MenuChoice, "id" | "leadsTo">[] {
  return [
    ...learningChoices(run),
    ...DICE_CHOICES.map(({ id, request }) => ({ id, leadsTo: request })),
    page("table"),
  ];
}
