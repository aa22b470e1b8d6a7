import { groupBy } from "../../core/collections.ts";
import { MEDALS, type Medal } from "../../core/medal.ts";
import { describeGame, type GameLine } from "../../progress/history.ts";
import { resultLineOf } from "../../saves/results.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import { statisticsWords } from "../../words/statistics.ts";

export interface HistoryRow extends GameLine {
  readonly request: { readonly id: string };
  /** The date on which it was begun. */
  readonly day: string;
  /** Whether the title has that date in it. */
  readonly isDayInTitle: boolean;
  readonly isOver: boolean;
  readonly action: string;
}

export interface HistoryScene {
  /** Such as "12 games". */
  readonly count: string;
  /** The latest first. */
  readonly rows: readonly HistoryRow[];
  readonly whenEmpty: string;
}

function medalOf(saved: SavedGame): Medal | null {
  return saved.view.isOver ? resultLineOf(saved).medal : null;
}

/** A puzzle that was won on two devices has two rows, and the lesser names the medal that is kept. */
function betterMedalTags(saved: SavedGame, copies: readonly SavedGame[]): string[] {
  const own = copies.length > 1 ? medalOf(saved) : null;
  const best = own && MEDALS.find((medal) => copies.some((copy) => medalOf(copy) === medal));
  return !best || best === own ? [] : [statisticsWords.betterMedalTag({ medal: best })];
}

/** `games` are those that were begun. */
export function historySceneOf(games: readonly SavedGame[]): HistoryScene {
  const byPuzzle = groupBy(games, ({ identity }) => identity);
  const rows = games.map((saved) => {
    const { record, view, identity } = saved;
    const line = describeGame(saved);
    return {
      ...line,
      tags: [...line.tags, ...betterMedalTags(saved, byPuzzle.get(identity) ?? [])],
      request: { id: record.id },
      day: record.day,
      isDayInTitle: record.daily === record.day,
      isOver: view.isOver,
      action: view.isOver ? statisticsWords.review() : statisticsWords.resume(),
    };
  });
  return {
    count: statisticsWords.gameCount({ games: rows.length }),
    rows,
    whenEmpty: statisticsWords.noGames(),
  };
}
