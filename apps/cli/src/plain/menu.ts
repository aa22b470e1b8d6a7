import { courseOf, parseName } from "@tinderbox/engine/play";
import { type Destination, destinationOf } from "../destination.ts";
import { DICE_SHORTCUTS, learningChoices, type MenuChoice, menuOf } from "../menu.ts";
import { inColumns } from "./columns.ts";
import type { PlainContext } from "./converse.ts";
import { wordFor } from "./prompter.ts";

interface Choices {
  readonly listed: readonly MenuChoice[];
  /** These can be chosen by name. */
  readonly unlisted?: readonly MenuChoice[];
  readonly firstNumber?: number;
}

const DAILY: MenuChoice = { name: "Daily", summary: "", leadsTo: { game: "fireball", date: "today" } };

/** Null if the player leaves. */
async function chooseFrom(
  { prompter, run }: PlainContext,
  heading: string,
  { listed, unlisted = [], firstNumber = 1 }: Choices,
): Promise<Destination | null> {
  const choices = [...listed, ...unlisted];
  const names = choices.map(({ name }) => name);
  prompter.say(
    heading,
    ...inColumns(listed.map(({ name, summary }, at) => [`${at + firstNumber}`, name, summary])),
  );
  for (;;) {
    const answer = await prompter.ask("Choose a number or a name (Q=quit)?");
    if (wordFor(answer, ["quit"])) return null;
    const named = parseName("The choice", answer, names);
    const choice = named.ok ? choices[names.indexOf(named.value)] : listed[Number(answer) - firstNumber];
    if (choice !== undefined) return destinationOf(run, choice.leadsTo);
    prompter.say("Try again.");
  }
}

function inFull(choice: MenuChoice): MenuChoice {
  return { ...choice, name: choice.fullName ?? choice.name };
}

/** Each item under its own title, and then the other choices of the items that have several. */
export function chooseFromMenu(context: PlainContext): Promise<Destination | null> {
  const items = menuOf(context.run, false).toSorted(
    (a, b) => Number(b.id === "go-on") - Number(a.id === "go-on"),
  );
  const rows = items.map(({ choices, preferred = 0, ...item }) => ({
    ...item,
    first: choices[preferred] as MenuChoice,
    others: choices.toSpliced(preferred, 1),
  }));
  return chooseFrom(context, "Tinderbox", {
    listed: [
      ...rows.map(({ first, title, isHeading }) => (isHeading ? first : { ...first, name: title })),
      ...rows.flatMap(({ others }) => others.map(inFull)),
    ].toSorted((a, b) => Number(a.isListedLast ?? false) - Number(b.isListedLast ?? false)),
    unlisted: [
      ...rows.map(({ first }) => inFull(first)),
      DAILY,
      ...DICE_SHORTCUTS,
      ...learningChoices(context.run),
    ],
    // Going on with a game is number 0, so that the other numbers never move.
    firstNumber: items[0]?.id === "go-on" ? 0 : 1,
  });
}

export function chooseLesson(context: PlainContext): Promise<Destination | null> {
  const { progress } = courseOf(context.run);
  return chooseFrom(context, `Learn: ${progress}`, { listed: learningChoices(context.run) });
}
