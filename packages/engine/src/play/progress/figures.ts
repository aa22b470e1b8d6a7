import type { Words } from "../../core/words.ts";
import type { FigureName, Figures } from "../../saves/definition.ts";
import { statisticsWords } from "../../words/statistics.ts";

export interface LabelledFigure {
  readonly label: string;
  readonly text: string;
}

const LABELS: Readonly<Record<FigureName, Words>> = {
  played: statisticsWords.played,
  cleared: statisticsWords.cleared,
  lowestScore: statisticsWords.lowestScore,
  average: statisticsWords.average,
  won: statisticsWords.won,
  drawn: statisticsWords.drawn,
  lost: statisticsWords.lost,
  solved: statisticsWords.solved,
  fewestShots: statisticsWords.fewestShots,
  againstPar: statisticsWords.againstPar,
  winsInARow: statisticsWords.winsInARow,
  mostInARow: statisticsWords.mostInARow,
  solvedUnhelped: statisticsWords.solvedUnhelped,
  bestTime: statisticsWords.bestTime,
  averageTime: statisticsWords.averageTime,
  wonUnhelped: statisticsWords.wonUnhelped,
  endedEarly: statisticsWords.endedEarly,
  streak: statisticsWords.streak,
  bestStreak: statisticsWords.bestStreak,
};

export function labelFigures(figures: Figures): LabelledFigure[] {
  return Object.entries(figures).map(([name, text]) => ({ label: LABELS[name as FigureName](), text }));
}
