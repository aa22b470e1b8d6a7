import { historyOf } from "@tinderbox/engine/play";
import type { Destination } from "../destination.ts";
import { toPastGame } from "../destination.ts";
import { historyLines } from "../pages.ts";
import type { PlainContext } from "./converse.ts";
import { wordFor } from "./prompter.ts";

const LATEST_GAMES = 20;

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
