import { shownName, subjectOf } from "../../core/seats.ts";
import { punctuationWords } from "../../words/punctuation.ts";
import { tableResultsWords } from "../../words/table-results.ts";
import type { TableView } from "./game.ts";
import { leadersOf, scoresOf } from "./scores.ts";

/** Who won and how, without a full stop. */
export function winnerPhrase(view: TableView): string {
  if (view.isEndedEarly) return tableResultsWords.noWinner();
  const all = scoresOf(view);
  const leaders = leadersOf(all);
  const [{ roundsWon, total } = { roundsWon: [], total: 0 }] = leaders;
  const win = {
    isShared: leaders.length > 1,
    winnerList: leaders.map(shownName),
    won: roundsWon.length,
    rounds: view.rounds,
    total: `${total}`,
  };
  if (view.rounds === 1) return tableResultsWords.wonOnlyRound(win);
  // The total decides only among those who won as many rounds. Someone else's may be lower still.
  const rivals = all.filter((seat) => seat.roundsWon.length === roundsWon.length && !leaders.includes(seat));
  if (rivals.length === 0) return tableResultsWords.wonOnRounds(win);
  const rivalList = rivals.map((seat) =>
    tableResultsWords.rivalTotal({ ...subjectOf(seat), total: `${seat.total}` }),
  );
  return tableResultsWords.wonOnTotal({ ...win, rivalList });
}

export function describeWinner(view: TableView): string {
  return punctuationWords.sentence({ text: winnerPhrase(view) });
}
