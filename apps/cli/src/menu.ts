// The menu, for both modes: what a player wants now, then the games, then the rest.

import {
  coursePartsOf,
  DICE_CHOICES,
  type Home,
  homeOf,
  type OpenRequest,
  PUZZLE_CHOICES,
  punctuationWords,
  RIDDLE_KINDS,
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
  /** Shown under the item. */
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

function fireballRow(): MenuItem {
  const { title, summary } = SCREENS.fireball;
  const choices = puzzles().filter(({ id }) => id !== "tutorial");
  return {
    id: "fireball",
    title,
    choices: choices.map((choice) => ({
      ...choice,
      summary: punctuationWords.titled({
        title: summary,
        text: punctuationWords.sentence({ text: choice.summary }),
      }),
    })),
    preferred: choices.findIndex(({ id }) => id === "classic"),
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
  const { dailies, week, course, ways } = home;
  const [unfinished] = home.unfinished;
  const going =
    unfinished &&
    single(
      {
        id: "go-on",
        title: terminalPagesWords.goOn(),
        summary: punctuationWords.titled({ title: unfinished.title, text: unfinished.text }),
        leadsTo: unfinished.request,
      },
      unfinished.title,
    );
  const way = (id: "riddles" | "duel" | "dice"): MenuItem =>
    single(page(id), ways.find((each) => each.id === id)?.text);
  const more = (["calendar", "history", "stats", "settings", "about"] as const).filter(
    (id) => isFullScreen || id !== "settings",
  );
  const items = [
    ...dailies.map(({ game, title, text, line, request }, at) => ({
      ...single({ id: `daily-${game}`, title, summary: text, leadsTo: request }, line),
      week: at === dailies.length - 1 ? week : undefined,
    })),
    ...(going ? [going] : []),
    {
      ...single(page("learn"), course.next ? `${course.next.title} · ${course.progress}` : course.summary),
      endsGroup: true,
    },
    fireballRow(),
    way("riddles"),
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
    ...coursePartsOf(run)
      .flatMap(({ chapters }) => chapters)
      .map(({ id, title, progress, nextId }) => ({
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

/** What Learn, Riddles and the dice's form lead to, which plain mode's menu also takes by id. */
export function deeperChoices(run: Run): Pick<MenuChoice, "id" | "leadsTo">[] {
  return [
    ...[...RIDDLE_KINDS, ...DICE_CHOICES].map(({ id, request }) => ({ id, leadsTo: request })),
    // After the riddles, since a twist and its chapter have the same id.
    ...learningChoices(run),
    page("table"),
  ];
}
