// The menu's items, for both modes.
import {
  capitalised,
  DICE_RULES,
  DICE_RULES_NAMES,
  describeDiceGoal,
  type FireballOptions,
  LEVEL_NAMES,
  LEVELS,
  mapResult,
  ok,
  parseFireballOptions,
  type Result,
  type Run,
  TUTORIAL_OPTIONS,
  unwrap,
} from "@tinderbox/engine/play";
import { type Destination, toGame } from "./destination.ts";

export interface MenuChoice {
  readonly name: string;
  readonly summary: string;
  open(run: Run): Result<Destination>;
}

/** A row of the menu. With several choices, the player picks one of them. */
interface MenuItem {
  readonly title: string;
  readonly choices: readonly MenuChoice[];
  readonly preferred?: number;
  readonly isFullScreenOnly?: boolean;
}

function fireball(options: FireballOptions): MenuChoice["open"] {
  return (run) => mapResult(run.startFireball(unwrap(parseFireballOptions(options)), "matching"), toGame);
}

function single(title: string, summary: string, open: MenuChoice["open"]): MenuItem {
  return { title, choices: [{ name: title, summary, open }] };
}

export const MENU: readonly MenuItem[] = [
  {
    title: "Fireball",
    preferred: LEVEL_NAMES.indexOf("classic"),
    choices: [
      ...LEVEL_NAMES.map((level) => {
        const { size, postCount, shotLimit } = LEVELS[level];
        const summary = `Find ${postCount} hidden posts on ${size} × ${size} with ${shotLimit} shots.`;
        return { name: capitalised(level), summary, open: fireball({ level }) };
      }),
      {
        name: "Black Box",
        summary: "The classic rules: posts absorb the ball, and shots cost points.",
        open: fireball({ rules: "black-box" }),
      },
    ],
  },
  {
    title: "Elimination",
    choices: DICE_RULES_NAMES.map((rules) => ({
      name: DICE_RULES[rules].title,
      summary: describeDiceGoal(rules),
      open: (run) => ok(toGame(run.startDice({ rules, seed: undefined, rolls: [] }, "matching"))),
    })),
  },
  single("Daily", "Today's Fireball, the same for everyone. Only the first attempt counts.", (run) =>
    ok(toGame(run.openDaily())),
  ),
  single("Tutorial", "Fireball with the posts showing: watch each ball fly.", fireball(TUTORIAL_OPTIONS)),
  single("Rules", "How both games work, with each kind of bounce drawn.", () => ok({ screen: "rules" })),
  single("History", "Go on with an unfinished game, or review a past one.", () => ok({ screen: "history" })),
  single("Statistics", "Wins, streaks and scores.", () => ok({ screen: "statistics" })),
  {
    ...single("Settings", "The bell, the mouse and motion.", () => ok({ screen: "settings" })),
    isFullScreenOnly: true,
  },
  single("About", "What this is, and where it keeps your games.", () => ok({ screen: "about" })),
];
