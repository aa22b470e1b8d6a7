import { calendarOf, parseDayOrToday, parseMonth } from "@tinderbox/engine/play";
import { calendarLines } from "../calendar-lines.ts";
import type { Destination } from "../destination.ts";
import { toDaily } from "../destination.ts";
import type { PlainContext } from "./converse.ts";
import { wordFor } from "./prompter.ts";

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
