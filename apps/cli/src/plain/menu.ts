import { courseOf, riddleChoicesOf, SCREENS, tidy } from "@tinderbox/engine/play";
import { type Destination, destinationOf } from "../destination.ts";
import { deeperChoices, learningChoices, type MenuChoice, menuOf } from "../menu.ts";
import { TYPED } from "../typed.ts";
import { plainWords } from "../words/plain.ts";
import { inColumns } from "./columns.ts";
import type { PlainContext } from "./converse.ts";
import { wordFor } from "./prompter.ts";

/** Other names to type for an id, in any language. They are the titles in the English menu. */
const ALIASES: Readonly<Record<string, readonly string[]>> = {
  "daily-fireball": ["daily", "today's-fireball"],
  "daily-riddle": ["today's-riddle"],
  "daily-twist": ["today's-twist"],
  classic: ["fireball"],
  "easy-riddle": ["riddle", "easy"],
  "medium-riddle": ["medium"],
  "hard-riddle": ["hard"],
  "expert-riddle": ["expert"],
  stats: ["statistics"],
  open: ["open-a-code"],
  flight: ["how-a-ball-flies"],
  "one-turn": ["corners"],
  "from-the-edge": ["from-the-edge-inwards"],
  bounces: ["reading-a-bounce"],
  "two-turns": ["u-turns-and-zigzags"],
  "long-way": ["the-long-way"],
  "two-jobs": ["one-post-two-jobs"],
  choosing: ["choosing-a-shot"],
  "what-if": ["proving-an-answer"],
  master: ["master-boards"],
  pairs: ["two-twists-at-once"],
};

const squeezed = (name: string): string => tidy(name).replace(/\band\b|[ ,_-]/g, "");

/** Null if the player leaves. */
async function chooseFrom(
  { prompter, run }: PlainContext,
  heading: string,
  listed: readonly MenuChoice[],
): Promise<Destination | null> {
  // Going on with a game is number 0, so that the other numbers never move.
  const firstNumber = listed[0]?.id === "go-on" ? 0 : 1;
  prompter.say(
    heading,
    ...inColumns(listed.map(({ id, title, summary }, at) => [`${at + firstNumber}`, id, title, summary])),
  );
  const choices = [...listed, ...deeperChoices(run)];
  for (;;) {
    const answer = await prompter.ask(plainWords.choose(TYPED));
    if (wordFor(answer, ["quit"])) return null;
    const choice =
      choices.find(({ id }) => [id, ...(ALIASES[id] ?? [])].map(squeezed).includes(squeezed(answer))) ??
      listed[Number(tidy(answer)) - firstNumber];
    if (choice !== undefined) return destinationOf(run, choice.leadsTo);
    prompter.say(plainWords.tryAgain());
  }
}

/** Each row's preferred choice, and then the rows' other choices. */
export function chooseFromMenu(context: PlainContext): Promise<Destination | null> {
  const rows = menuOf(context.run, false).items.toSorted(
    (a, b) => Number(b.id === "go-on") - Number(a.id === "go-on"),
  );
  return chooseFrom(context, "Tinderbox", [
    ...rows.map(({ choices, preferred, title }) => ({
      ...(choices[preferred ?? 0] as MenuChoice),
      ...(preferred === undefined ? {} : { title }),
    })),
    ...rows.flatMap(({ choices, preferred = 0 }) => choices.toSpliced(preferred, 1)),
  ]);
}

export function chooseRiddle(context: PlainContext): Promise<Destination | null> {
  const listed = riddleChoicesOf(context.run).map(({ id, title, detail, note, request }) => ({
    id,
    title,
    summary: note ? `${detail} · ${note}` : detail,
    leadsTo: request,
  }));
  return chooseFrom(context, SCREENS.riddles.title, listed);
}

export function chooseLesson(context: PlainContext): Promise<Destination | null> {
  return chooseFrom(
    context,
    plainWords.learnHeading({ progress: courseOf(context.run).progress }),
    learningChoices(context.run),
  );
}
