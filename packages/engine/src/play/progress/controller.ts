// The statistics and the history, from one reading of the saved games.

import { inEnglish } from "../../core/language.ts";
import { Signal } from "../../core/signal.ts";
import { dayReached, noteDayReached } from "../../progress/day-reached.ts";
import { isBegun } from "../../progress/go-on.ts";
import { type Statistics, statisticsOf } from "../../progress/statistics.ts";
import type { SavedGame } from "../../saves/saved-game.ts";
import type { Collection } from "../../saves/saved-games.ts";
import type { Run } from "../run.ts";
import type { Coach } from "../session/coach.ts";
import { collectWithPars, mendPars } from "../session/pars.ts";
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

function totalsOf({ saves, storage, today }: Run, games: readonly SavedGame[]): Statistics {
  noteDayReached(games, today, storage);
  return statisticsOf(saves.definitions, games, today, dayReached(games, today, storage));
}

/** JSON names each figure by its English label. */
function withLabelsAsKeys(totals: Statistics): Statistics {
  const groups = totals.groups.map((group) => ({
    ...group,
    figures: Object.fromEntries(labelFigures(group.figures).map(({ label, text }) => [label, text])),
  }));
  return { ...totals, groups };
}

function sceneOf(run: Run, { games, problems }: Collection): ProgressScene {
  const history = historySceneOf(games.filter((saved) => isBegun(run.saves, saved)));
  return {
    statistics: statisticsSceneOf(totalsOf(run, games)),
    history,
    problems,
    get totals(): Statistics {
      return inEnglish(() => withLabelsAsKeys(totalsOf(run, games)));
    },
  };
}

/** For a command, which can wait for any par that is missing. */
export function progressOf(run: Run): ProgressScene {
  return sceneOf(run, collectWithPars(run.matches));
}

/** For a screen, which cannot. */
export class ProgressController extends Signal<ProgressScene> {
  readonly #run: Run;
  readonly #games: readonly SavedGame[];

  constructor(run: Run) {
    const collection = run.saves.collect();
    super(sceneOf(run, collection));
    this.#run = run;
    this.#games = collection.games;
  }

  /** Has the missing pars worked out, and shows each as it comes. */
  mendPars(coach: Coach): void {
    mendPars(this.#run.matches, this.#games, coach, () =>
      this.set(sceneOf(this.#run, this.#run.saves.collect())),
    );
  }
}
