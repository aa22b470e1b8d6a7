import { CalendarController } from "@tinderbox/engine/play";
import { calendarLines } from "../calendar-lines.ts";
import type { Destination } from "../destination.ts";
import { TYPED } from "../typed.ts";
import { plainWords } from "../words/plain.ts";
import type { PlainContext } from "./converse.ts";
import { wordFor } from "./prompter.ts";

/** Null to go back. */
export async function chooseDay({ prompter, run }: PlainContext): Promise<Destination | null> {
  const calendar = new CalendarController(run);
  prompter.say(...calendarLines(calendar.getSnapshot()));
  for (;;) {
    const { month } = calendar.getSnapshot();
    const answer = await prompter.ask(plainWords.whichDay({ ...TYPED, month }));
    if (wordFor(answer, ["quit"])) return null;
    const typed = calendar.type(answer);
    const scene = calendar.getSnapshot();
    if (!typed.ok) prompter.say(typed.message);
    else if (typed.value === "month") prompter.say(...calendarLines(scene));
    else {
      const requests = scene.puzzles.map(({ request }) => request);
      const games = requests.map((each) => each.game);
      const game = await prompter.choose(plainWords.whichDaily(TYPED), games);
      const request = requests.find((each) => each.game === game);
      if (request !== undefined) return run.open(request);
    }
  }
}
