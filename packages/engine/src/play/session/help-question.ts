import { sessionWords } from "../../words/session.ts";
import type { Question } from "./controller.ts";
import type { Match } from "./match.ts";

export type Help = "hint" | "odds";

/** What the first help costs a game that still counts. Null where it costs nothing more. */
export function helpQuestion(
  { isOwn, standing, daily }: Pick<Match, "isOwn" | "standing" | "daily">,
  help: Help,
  hasMedals = false,
): Question | null {
  if (!isOwn || standing !== "counted") return null;
  const cost = sessionWords.costOfHelp({ hasMedals });
  const ask = help === "hint" ? sessionWords.askHint() : sessionWords.askOdds();
  return {
    title: ask,
    text: daily === null ? cost : `${cost} ${sessionWords.streakIsSafe()}`,
    details: [],
    ask,
    yes: help === "hint" ? sessionWords.showHint() : sessionWords.showOdds(),
    no: sessionWords.keepThinking(),
  };
}
