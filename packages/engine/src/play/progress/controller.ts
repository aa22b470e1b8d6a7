// The statistics and the history, from one reading of the saved games.

import { inEnglish } from "../../core/language.ts";
import { Signal } from "../../core/signal.ts";
import { noteDayReached } from "../../progress/day-reached.ts";
import { type Statistics, statisticsOf } from "../../progress/statistics.ts";
import type { Entries } from "../../saves/entry-cache.ts";
import type { GameEntry } from "../../saves/game-entry.ts";
import type { Run } from "../run.ts";
import type { Coach } from "../session/coach.ts";
import { entriesWithPars, mendPars } from "../session/pars.ts";
import { labelFigures } from "./figures.ts";
import { type HistoryScene, historySceneOf } from "./history-scene.ts";
import { type StatisticsScene, statisticsSceneOf } from "./statistics-scene.ts";

export interface ProgressScene {
  readonly statistics: StatisticsScene;
  readonly history: HistoryScene;
  /** A sentence for each thing that could not be read. */
  readonly problems: readonly string[];
  /** The figures behind `statistics`, for programs. They are the same in every language. */
  readonly totals: Statistics;
}

function totalsOf({ saves, storage, today }: Run, games: readonly GameEntry[]): Statistics {
  noteDayReached(games, today, storage);
  return statisticsOf(saves, today, games);
}

/** JSON names each figure by its English label. */
function withLabelsAsKeys(totals: Statistics): Statistics {
  const groups = totals.groups.map((group) => ({
    ...group,
    figures: Object.fromEntries(labelFigures(group.figures).map(({ label, text }) => [label, text])),
  }));
  return { ...totals, groups };
}

/** Each part is worked out when it is first asked for, since a screen may show only one. */
function sceneOf(run: Run, { entries, problems }: Entries): ProgressScene {
  let statistics: StatisticsScene | undefined;
  let history: HistoryScene | undefined;
  return {
    get statistics(): StatisticsScene {
      statistics ??= statisticsSceneOf(totalsOf(run, entries));
      return statistics;
    },
    get history(): HistoryScene {
      history ??= historySceneOf(run.saves, entries);
      return history;
    },
    problems,
    get totals(): Statistics {
      return inEnglish(() => withLabelsAsKeys(totalsOf(run, entries)));
    },
  };
}

/** For a command, which can wait for any par that is missing. */
export function progressOf(run: Run): ProgressScene {
  return sceneOf(run, entriesWithPars(run.matches));
}

/** For a screen, which cannot. */
export class ProgressController extends Signal<ProgressScene> {
  readonly #run: Run;
  readonly #games: readonly GameEntry[];

  constructor(run: Run) {
    const all = run.saves.entries();
    super(sceneOf(run, all));
    this.#run = run;
    this.#games = all.entries;
  }

  /** Has the missing pars worked out, and shows each as it comes. */
  mendPars(coach: Coach): void {
    mendPars(this.#run.matches, this.#games, coach, () =>
      this.set(sceneOf(this.#run, this.#run.saves.entries())),
    );
  }
}
