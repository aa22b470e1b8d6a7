// The menu's items, for both modes: what a player wants now, then the games, then the rest.

import {
  courseOf,
  DICE_CHOICES,
  type Home,
  homeOf,
  type OpenRequest,
  PUZZLE_CHOICES,
  RIDDLE_CHOICES,
  type Run,
  type Week,
} from "@tinderbox/engine/play";
import { type Page, toLesson } from "./destination.ts";
import { firstWeekday } from "./first-weekday.ts";

export interface MenuChoice {
  readonly name: string;
  /** For plain mode, where it stands away from its row's title. */
  readonly fullName?: string;
  readonly summary: string;
  /** Plain mode lists it after the rest, so that their numbers stay as scripts know them. */
  readonly isListedLast?: boolean;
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
  /** Whether the title is only a heading, and does not stand for the preferred choice. */
  readonly isHeading?: boolean;
  readonly endsGroup?: boolean;
}

function single(id: string, choice: MenuChoice, note?: string): MenuItem {
  return { id, title: choice.name, note, choices: [choice] };
}

function page(name: string, summary: string, screen: Exclude<Page["screen"], "lesson">): MenuChoice {
  return { name, summary, leadsTo: { screen } };
}

function nowItems({ unfinished, dailies, course }: Home): MenuItem[] {
  const { next, progress, summary } = course;
  const going =
    unfinished &&
    single(
      "go-on",
      { name: "Go on", summary: `${unfinished.title}. ${unfinished.text}`, leadsTo: unfinished.request },
      unfinished.title,
    );
  const learn = page(
    "Learn",
    "The course, from the first bounce to master boards. The rules and the tutorial are here too.",
    "learn",
  );
  return [
    ...dailies.map(({ title, text, note, request, week }, at) => ({
      ...single(`daily-${at}`, { name: title, summary: text, leadsTo: request }, note),
      week,
    })),
    ...(going ? [going] : []),
    { ...single("learn", learn, next ? `${next.title} · ${progress}` : summary), endsGroup: true },
  ];
}

/** The row for what the player most likely wants. With all of today done, that is another Fireball. */
export function firstRowOf(run: Run): string {
  const { main, unfinished, dailies } = homeOf(run);
  if (main === null) return "fireball";
  if ("lesson" in main) return "learn";
  return main === unfinished
    ? "go-on"
    : `daily-${dailies.findIndex(({ request }) => request === main.request)}`;
}

/** Plain mode takes these by name, though its menu lists only Dice. */
export const DICE_SHORTCUTS: readonly MenuChoice[] = [
  ...DICE_CHOICES.map(({ name, summary, request }) => ({ name, summary, leadsTo: request })),
  page("Table", "", "table-setup"),
];

function gameItems({ ways }: Home): MenuItem[] {
  const lastDice = ways.find(({ id }) => id === "dice")?.text;
  const dice = page("Dice", `${lastDice}. Choose who plays, and which game.`, "dice-setup");
  const duel = page(
    "Duel",
    "Fireball for two: hide posts for each other, and race to find them.",
    "duel-setup",
  );
  const puzzles = PUZZLE_CHOICES.filter(({ id }) => id !== "tutorial");
  return [
    {
      id: "fireball",
      title: "Fireball",
      preferred: puzzles.findIndex(({ id }) => id === "classic"),
      choices: puzzles.map(({ id, title, detail, request }) => ({
        name: title,
        isListedLast: id === "fog",
        summary:
          id === "black-box"
            ? "The classic rules: posts absorb the ball, and shots cost points."
            : id === "fog"
              ? `The number of posts is hidden too: ${detail}.`
              : `Fire cannons to find hidden posts: ${detail}.`,
        leadsTo: request,
      })),
    },
    {
      id: "riddle",
      title: "Riddle",
      choices: RIDDLE_CHOICES.map(({ title, detail, request }) => ({
        name: title,
        fullName: `${title} riddle`,
        summary: `${detail}. The shots have been fired, and you work out where the posts are.`,
        leadsTo: request,
      })),
    },
    single("duel", { ...duel, isListedLast: true }, "Against a friend or the computer"),
    { ...single("dice", dice, lastDice), endsGroup: true },
  ];
}

export function menuOf(run: Run, isFullScreen: boolean): MenuItem[] {
  const home = homeOf(run, firstWeekday());
  const pages = [
    page("Calendar", "See how each day went, and play any past day's puzzles.", "calendar"),
    page("History", "Go on with an unfinished game, or review a past one.", "history"),
    page("Statistics", "Wins, medals, streaks and scores.", "statistics"),
    ...(isFullScreen ? [page("Settings", "The bell, the mouse, motion and the dice.", "settings")] : []),
    page("About", "What this is, and where it keeps your games.", "about"),
  ];
  return [
    ...nowItems(home),
    ...gameItems(home),
    { id: "more", title: "More", isHeading: true, choices: pages },
    single("open-code", page("Open a code", "Play a puzzle that a friend has sent you.", "open-code")),
  ];
}

/** What Learn offers: each chapter, and then the other ways to learn. */
export function learningChoices(run: Run): MenuChoice[] {
  const { chapters } = courseOf(run);
  return [
    ...chapters.map(({ title, progress, nextId }) => ({
      name: title,
      summary: `${progress} boards done`,
      leadsTo: toLesson(nextId),
    })),
    ...PUZZLE_CHOICES.filter(({ id }) => id === "tutorial").map(({ title, request }) => ({
      name: title,
      summary: "Watch balls fly, with the posts showing",
      leadsTo: request,
    })),
    page("Dice lesson", "Three throws that show how Elimination works", "dice-lesson"),
    page("Rules", "Every rule, with each kind of bounce drawn", "rules"),
  ];
}
