import {
  calendarOf,
  courseOverview,
  historyOf,
  ok,
  parseDayOrToday,
  parseMonth,
  parseName,
} from "@tinderbox/engine/play";
import { calendarLines } from "../calendar-lines.ts";
import type { Destination } from "../destination.ts";
import { toDaily, toPastGame } from "../destination.ts";
import type { MenuChoice, MenuItem } from "../menu.ts";
import { GO_ON, learningChoices, menuOf } from "../menu.ts";
import { historyLines } from "../pages.ts";
import { inColumns } from "./columns.ts";
import type { PlainContext } from "./converse.ts";
import { type Prompter, wordFor } from "./prompter.ts";

const LATEST_GAMES = 20;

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

/** Null to go back. */
export async function chooseDay({ prompter, run }: PlainContext): Promise<Destination | null> {
  let shown = run.today.slice(0, 7);
  prompter.say(...calendarLines(calendarOf(run.saves, shown, run.today)));
  for (;;) {
    const answer = await prompter.ask(`Which day (such as 5), or which month (such as ${shown}; Q=back)?`);
    if (wordFor(answer, ["quit"])) return null;
    const [day, month] = [
      parseDayOrToday(/^\d\d?$/.test(answer) ? `${shown}-${answer}` : answer, run.today),
      parseMonth(answer),
    ];
    if (day.ok)
      return toDaily(
        run,
        await prompter.choose("Fireball or riddle (F/R)?", ["fireball", "riddle"]),
        day.value,
      );
    if (month.ok) shown = month.value;
    prompter.say(
      ...(month.ok ? calendarLines(calendarOf(run.saves, month.value, run.today)) : [day.message]),
    );
  }
}

/** Null to go back. */
export async function chooseFromHistory({ prompter, run }: PlainContext): Promise<Destination | null> {
  const { games, problems } = run.saves.collect();
  const all = historyOf(games);
  const older =
    all.length > LATEST_GAMES
      ? [`The numbers go on to ${all.length}; tinderbox history lists them all.`]
      : [];
  prompter.say(
    ...problems,
    ...historyLines(all.slice(0, LATEST_GAMES), (_, index) => `${index + 1}`),
    ...older,
  );
  while (all.length > 0) {
    const answer = await prompter.ask("Open which game (a number, Q=back)?");
    if (wordFor(answer, ["quit"])) break;
    const saved = all[Number(answer) - 1];
    if (saved !== undefined) return toPastGame(run, saved.record.id);
    prompter.say("Try again.");
  }
  return null;
}
