import { courseOverview, ok, parseName } from "@tinderbox/engine/play";
import type { Destination } from "../destination.ts";
import { toDaily } from "../destination.ts";
import type { MenuChoice, MenuItem } from "../menu.ts";
import { GO_ON, learningChoices, menuOf } from "../menu.ts";
import { inColumns } from "./columns.ts";
import type { PlainContext } from "./converse.ts";
import { type Prompter, wordFor } from "./prompter.ts";

/** Null if the player leaves. `others` are not listed, and can be chosen by name. */
async function chooseFrom(
  prompter: Prompter,
  heading: string,
  listed: readonly MenuChoice[],
  others: readonly MenuChoice[] = [],
): Promise<Destination | null> {
  const choices = [...listed, ...others];
  const names = choices.map(({ name }) => name);
  // Going on with a game is number 0, so that the other numbers never move.
  const first = listed[0]?.name === GO_ON ? 0 : 1;
  prompter.say(
    heading,
    ...inColumns(listed.map(({ name, summary }, at) => [`${at + first}`, name, summary])),
  );
  for (;;) {
    const answer = await prompter.ask("Choose a number or a name (Q=quit)?");
    if (wordFor(answer, ["quit"])) return null;
    const named = parseName("The choice", answer, names);
    const opened = (named.ok ? choices[names.indexOf(named.value)] : listed[Number(answer) - first])?.open();
    if (opened?.ok) return opened.value;
    prompter.say(opened?.message ?? "Try again.");
  }
}

/** Each item under its own title, and then the other choices of the items that have several. */
export function chooseFromMenu({ prompter, run }: PlainContext): Promise<Destination | null> {
  const items = menuOf(run, false);
  const nameIn = ({ title }: MenuItem, choice: MenuChoice): MenuChoice =>
    title === "Riddle" ? { ...choice, name: `${choice.name} riddle` } : choice;
  const preferred = items.flatMap((item) =>
    item.choices
      .slice(item.preferred ?? 0)
      .slice(0, 1)
      .map((choice) => ({ item, choice })),
  );
  const listed = [
    ...preferred.map(({ item, choice }) =>
      item.title === "Dice" || item.title === "More" ? choice : { ...choice, name: item.title },
    ),
    ...items.flatMap((item) =>
      item.choices.toSpliced(item.preferred ?? 0, 1).map((choice) => nameIn(item, choice)),
    ),
  ];
  const daily = { name: "Daily", summary: "", open: () => ok(toDaily(run, "fireball", run.today)) };
  return chooseFrom(prompter, "Tinderbox", listed, [
    ...preferred.map(({ item, choice }) => nameIn(item, choice)),
    daily,
    ...learningChoices(run),
  ]);
}

export function chooseLesson({ prompter, run }: PlainContext): Promise<Destination | null> {
  return chooseFrom(
    prompter,
    `Learn: ${courseOverview(run.course.getSnapshot()).progress}`,
    learningChoices(run),
  );
}
