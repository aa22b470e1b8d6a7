import { historyOf, parseName } from "@tinderbox/engine/play";
import { type Destination, toPastGame } from "../destination.ts";
import { MENU } from "../menu.ts";
import { historyLines } from "../pages.ts";
import { inColumns } from "./columns.ts";
import type { PlainContext } from "./converse.ts";
import { wordFor } from "./prompter.ts";

const LATEST_GAMES = 20;

/** Each item under its own title, and then the other choices of the items that have several. */
const ITEMS = MENU.filter(({ isFullScreenOnly }) => !isFullScreenOnly);
const CHOICES = [
  ...ITEMS.flatMap(({ title, choices, preferred = 0 }) =>
    choices.slice(preferred, preferred + 1).map((choice) => ({ ...choice, name: title })),
  ),
  ...ITEMS.flatMap(({ choices, preferred = 0 }) => choices.toSpliced(preferred, 1)),
];

/** Null to quit. */
export async function chooseFromMenu({ prompter, run }: PlainContext): Promise<Destination | null> {
  const names = CHOICES.map(({ name }) => name);
  prompter.say(
    "Tinderbox",
    ...inColumns(CHOICES.map(({ name, summary }, at) => [`${at + 1}`, name, summary])),
  );
  for (;;) {
    const answer = await prompter.ask("Choose a number or a name (Q=quit)?");
    if (wordFor(answer, ["quit"])) return null;
    const named = parseName("The choice", answer, names);
    const opened = CHOICES[named.ok ? names.indexOf(named.value) : Number(answer) - 1]?.open(run);
    if (opened?.ok) return opened.value;
    prompter.say(opened?.message ?? "Try again.");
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
    const match = saved && run.openSaved(saved.record.id);
    if (match?.ok) return toPastGame(match.value);
    prompter.say(match?.message ?? "Try again.");
  }
  return null;
}
