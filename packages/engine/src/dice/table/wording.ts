import { counted, listOf } from "../../core/phrases.ts";
import type { TableView } from "./game.ts";
import { leadersOf, scoresOf } from "./scores.ts";

/** Who won and how, without a full stop. */
export function winnerPhrase(view: TableView): string {
  if (view.isEndedEarly) return "Winner: nobody, because the match was ended early";
  const all = scoresOf(view);
  const leaders = leadersOf(all);
  const [{ roundsWon, total } = { roundsWon: [], total: 0 }] = leaders;
  const isShared = leaders.length > 1;
  const who = `Winner${isShared ? "s" : ""}: ${listOf(leaders.map(({ name }) => name))}`;
  const each = isShared ? " each" : "";
  if (view.rounds === 1) return `${who}, with a score of ${total}${each}`;
  const won = `${who}, with ${roundsWon.length} of ${counted(view.rounds, "round")}${each}`;
  // The total decides only among those who won as many rounds. Someone else's may be lower still.
  const rivals = all.filter((seat) => seat.roundsWon.length === roundsWon.length && !leaders.includes(seat));
  if (rivals.length === 0) return won;
  const beaten = listOf(rivals.map((seat) => `${seat.total} for ${seat.name}`));
  return `${won} and a total of ${total}, against ${beaten}`;
}

export function describeWinner(view: TableView): string {
  return `${winnerPhrase(view)}.`;
}
