import { progressOf, tidy } from "@tinderbox/engine/play";
import type { Destination } from "../destination.ts";
import { historyLines } from "../progress-lines.ts";
import { TYPED } from "../typed.ts";
import { plainWords } from "../words/plain.ts";
import type { PlainContext } from "./converse.ts";
import { wordFor } from "./prompter.ts";

const LATEST_GAMES = 20;
// Not prose: a command.
const LIST_ALL = "tinderbox history";

/** Null to go back. */
export async function chooseFromHistory({ prompter, run }: PlainContext): Promise<Destination | null> {
  const { history, problems } = progressOf(run);
  const { length, whenEmpty } = history;
  const rows = history.slice(0, LATEST_GAMES);
  const older = length > LATEST_GAMES ? [plainWords.olderGames({ count: length, command: LIST_ALL })] : [];
  prompter.say(...problems, ...historyLines({ rows, whenEmpty }, (_, index) => `${index + 1}`), ...older);
  while (rows.length > 0) {
    const answer = await prompter.ask(plainWords.whichGame(TYPED));
    if (wordFor(answer, ["quit"])) break;
    const number = Number(tidy(answer));
    const [row] = Number.isInteger(number) && number > 0 ? history.slice(number - 1, number) : [];
    if (row !== undefined) return run.open(row.request);
    prompter.say(plainWords.tryAgain());
  }
  return null;
}
