// The menu's items, for both modes: what a player wants now, then the games, then the rest.

import type { DiceRulesName, FireballOptions, Result } from "@tinderbox/engine/play";
import {
  capitalised,
  courseOverview,
  DICE_RULES,
  DICE_RULES_NAMES,
  describeDiceGoal,
  describeGrade,
  GRADE_NAMES,
  homeOf,
  LEVEL_NAMES,
  LEVELS,
  ok,
  type Run,
  startDiceLesson,
  TUTORIAL_OPTIONS,
} from "@tinderbox/engine/play";
import type { Destination } from "./destination.ts";
import { toDaily, toLesson, toOpening } from "./destination.ts";

export interface MenuChoice {
  readonly name: string;
  /** For beside the choices before it. */
  readonly shortName?: string;
  readonly summary: string;
  open(): Result<Destination>;
}

/** A row of the menu. With several choices, the player picks one of them. */
export interface MenuItem {
  readonly title: string;
  readonly choices: readonly MenuChoice[];
  readonly preferred?: number;
  /** Shown beside an item with one choice. */
  readonly note?: string;
  readonly endsGroup?: boolean;
}

export const GO_ON = "Go on";

function single(title: string, summary: string, open: MenuChoice["open"], note?: string): MenuItem {
  return { title, note, choices: [{ name: title, summary, open }] };
}

function page(
  name: string,
  summary: string,
  screen: "history" | "statistics" | "settings" | "about" | "calendar" | "rules",
): MenuChoice {
  return { name, summary, open: () => ok({ screen }) };
}

function fireball(run: Run, options: FireballOptions): MenuChoice["open"] {
  return () => ok(toOpening(run.open({ game: "fireball", ...options })));
}

function nowItems(run: Run): MenuItem[] {
  const { unfinished, dailies } = homeOf(run);
  const { next, progress } = courseOverview(run.course.getSnapshot());
  const going =
    unfinished &&
    single(
      GO_ON,
      `${unfinished.title}. ${unfinished.outcome}.`,
      () => ok(toOpening(run.open({ id: unfinished.id }))),
      unfinished.title,
    );
  return [
    ...(going ? [going] : []),
    ...dailies.map(({ game, title, text, note }) =>
      single(title, text, () => ok(toDaily(run, game, run.today)), note),
    ),
    {
      ...single(
        "Learn",
        "The course, from the first bounce to master boards. The rules and the tutorial are here too.",
        () => ok({ screen: "learn" }),
        next ? `${next.title} · ${progress}` : progress,
      ),
      endsGroup: true,
    },
  ];
}

function gameItems(run: Run): MenuItem[] {
  const dice = (rules: DiceRulesName): MenuChoice => ({
    name: DICE_RULES[rules].title,
    shortName: DICE_RULES[rules].title.replace(/.* (\d+)$/, "with $1"),
    summary: describeDiceGoal(DICE_RULES[rules]),
    open: () => ok(toOpening(run.open({ game: "elimination", rules }))),
  });
  return [
    {
      title: "Fireball",
      preferred: LEVEL_NAMES.indexOf("classic"),
      choices: [
        ...LEVEL_NAMES.map((level) => {
          const { size, postCount, shotLimit } = LEVELS[level];
          const summary = `Fire cannons to find ${postCount} hidden posts on ${size} × ${size} with ${shotLimit} shots.`;
          return { name: capitalised(level), summary, open: fireball(run, { level }) };
        }),
        {
          name: "Black Box",
          summary: "The classic rules: posts absorb the ball, and shots cost points.",
          open: fireball(run, { rules: "black-box" }),
        },
      ],
    },
    {
      title: "Riddle",
      choices: GRADE_NAMES.map((grade) => ({
        name: capitalised(grade),
        summary: `${describeGrade(grade)}. The shots have been fired, and you work out where the posts are.`,
        open: () => ok(toOpening(run.open({ game: "riddle", grade }))),
      })),
    },
    { title: "Dice", choices: DICE_RULES_NAMES.map(dice) },
    {
      ...single(
        "Table",
        "Play the dice with up to six people, or against the computer.",
        () => ok({ screen: "table-setup" }),
        "Dice with friends, or against the computer",
      ),
      endsGroup: true,
    },
  ];
}

export function menuOf(run: Run, isFullScreen: boolean): MenuItem[] {
  const pages = [
    page("Calendar", "See how each day went, and play any past day's puzzles.", "calendar"),
    page("History", "Go on with an unfinished game, or review a past one.", "history"),
    page("Statistics", "Wins, medals, streaks and scores.", "statistics"),
    ...(isFullScreen ? [page("Settings", "The bell, the mouse, motion and the dice.", "settings")] : []),
    page("About", "What this is, and where it keeps your games.", "about"),
  ];
  return [
    ...nowItems(run),
    ...gameItems(run),
    { title: "More", choices: pages },
    single("Open a code", "Play a puzzle that a friend has sent you.", () => ok({ screen: "open-code" })),
  ];
}

/** What Learn offers: each chapter, and then the other ways to learn. */
export function learningChoices(run: Run): MenuChoice[] {
  const { chapters } = courseOverview(run.course.getSnapshot());
  return [
    ...chapters.map(({ title, progress, nextId }) => ({
      name: title,
      summary: `${progress} boards done`,
      open: () => ok(toLesson(nextId)),
    })),
    {
      name: "Tutorial",
      summary: "Watch balls fly, with the posts showing",
      open: fireball(run, TUTORIAL_OPTIONS),
    },
    {
      name: "Dice lesson",
      summary: "Three throws that show how Elimination works",
      open: () => ok({ screen: "game", match: startDiceLesson(run), isLesson: true }),
    },
    page("Rules", "Every rule, with each kind of bounce drawn", "rules"),
  ];
}
