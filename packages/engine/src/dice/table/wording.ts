import { counted, listOf } from "../../core/phrases.ts";
import type { TableView } from "./game.ts";
import { leadersOf, scoresOf } from "./scores.ts";

/** Who won and how, without a full stop. */
export function winnerPhrase(view: TableView): string {
  const all = scoresOf(view);
  const leaders = leadersOf(all);
  const [{ roundsWon, total } = { roundsWon: [], total: 0 }] = leaders;
  const isByTotal = all.filter((seat) => seat.roundsWon.length === roundsWon.length).length > leaders.length;
  const rounds =
    view.rounds === 1
      ? `a score of ${total}`
      : `${roundsWon.length} of ${counted(view.rounds, "round")}${isByTotal ? ` and the lowest total, ${total}` : ""}`;
  return `Winner${leaders.length > 1 ? "s" : ""}: ${listOf(leaders.map(({ name }) => name))}, with ${rounds}${leaders.length > 1 ? " each" : ""}`;
}

export function describeWinner(view: TableView): string {
  return `${winnerPhrase(view)}.`;
}
