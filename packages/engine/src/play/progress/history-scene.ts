import { formatDate } from "../../core/language.ts";
import { MEDALS } from "../../core/medal.ts";
import { compareText } from "../../core/phrases.ts";
import { thoseBegun } from "../../progress/go-on.ts";
import { describeGame, type GameLine } from "../../progress/history.ts";
import { compareEntries, type GameEntry } from "../../saves/game-entry.ts";
import type { SavedGames } from "../../saves/saved-games.ts";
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
  readonly length: number;
  /** Some of the rows, the latest first. Each row's record is read when it is first asked for. */
  slice(from: number, to: number): HistoryRow[];
  /** All of them, which reads every record. */
  readonly rows: readonly HistoryRow[];
  readonly whenEmpty: string;
}

/** By puzzle, the place in `MEDALS` of the best that was won. */
function bestMedalsOf(games: readonly GameEntry[]): Map<string, number> {
  const best = new Map<string, number>();
  for (const { puzzle, medal } of games)
    if (medal !== null) best.set(puzzle, Math.min(MEDALS.indexOf(medal), best.get(puzzle) ?? MEDALS.length));
  return best;
}

export function historySceneOf(saves: SavedGames, entries: readonly GameEntry[]): HistoryScene {
  const games = thoseBegun(saves, entries).sort(
    (a, b) => compareText(b.started, a.started) || compareEntries(b, a),
  );
  const bestMedals = bestMedalsOf(games);

  /** A puzzle that was won on two devices has two rows, and the lesser names the medal that is kept. */
  function betterMedalTags({ puzzle, medal }: GameEntry): string[] {
    const best = medal && MEDALS[bestMedals.get(puzzle) ?? 0];
    return !best || best === medal ? [] : [statisticsWords.betterMedalTag({ medal: best })];
  }

  function lineOf({ id }: GameEntry): GameLine {
    const stored = saves.load(id);
    if (!stored.ok) return { title: id, outcome: stored.message, tags: [] };
    const { record, identity, isAssisted, view, standing } = stored.value;
    return describeGame({
      ...stored.value,
      standing: view.isOver ? standing : saves.standingNow(record, identity, isAssisted),
    });
  }

  function rowOf(entry: GameEntry): HistoryRow {
    const { id, day, daily, isOver } = entry;
    const line = lineOf(entry);
    return {
      ...line,
      tags: [...line.tags, ...betterMedalTags(entry)],
      request: { id },
      day: formatDate(day),
      isDayInTitle: daily === day,
      isOver,
      action: isOver ? statisticsWords.review() : statisticsWords.resume(),
    };
  }

  const worded = new Map<GameEntry, HistoryRow>();
  const slice = (from: number, to: number): HistoryRow[] =>
    games.slice(from, to).map((entry) => {
      const row = worded.get(entry) ?? rowOf(entry);
      worded.set(entry, row);
      return row;
    });
  return {
    count: statisticsWords.gameCount({ games: games.length }),
    length: games.length,
    slice,
    get rows(): HistoryRow[] {
      return slice(0, games.length);
    },
    whenEmpty: statisticsWords.noGames(),
  };
}
