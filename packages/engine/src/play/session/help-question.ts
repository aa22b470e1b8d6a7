import type { Question } from "./controller.ts";
import type { Match } from "./match.ts";

export type Help = "a hint" | "the odds";

/** What the first help costs a game that still counts. Null where it costs nothing more. */
export function helpQuestion(
  { isOwn, standing, daily }: Pick<Match, "isOwn" | "standing" | "daily">,
  help: Help,
  hasMedals = false,
): Question | null {
  if (!isOwn || standing !== "counted") return null;
  const cost = `With help, this game ${hasMedals ? "earns no medal and " : ""}sets no record.`;
  return {
    title: `Show ${help}?`,
    text: daily === null ? cost : `${cost} Help does your streak no harm.`,
    details: [],
    ask: `Show ${help}?`,
    yes: `Show ${help}`,
    no: "Keep thinking",
  };
}
