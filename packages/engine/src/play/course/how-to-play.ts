// The rules in a few sentences, as both apps show them.

import { aboutWords } from "../../words/about.ts";
import { boardTermsWords } from "../../words/board-terms.ts";
import { howToPlayWords } from "../../words/how-to-play.ts";

export const HOW_TO_PLAY = {
  get fireball(): string[] {
    return [
      howToPlayWords.fireballAim(),
      howToPlayWords.fireballShots(),
      howToPlayWords.fireballDrawing(),
      howToPlayWords.fireballAnswer(),
    ];
  },
  get riddle(): string {
    return howToPlayWords.riddle();
  },
  get fog(): string {
    return howToPlayWords.fog();
  },
  get blackBox(): string {
    return boardTermsWords.blackBoxRules();
  },
  get duel(): string {
    return howToPlayWords.duel();
  },
  get table(): string {
    return howToPlayWords.table();
  },
  get seats(): string {
    return howToPlayWords.seats();
  },
  get dice(): string[] {
    return [howToPlayWords.diceMoves(), howToPlayWords.diceScore(), howToPlayWords.shutTheBox()];
  },
};

export function aboutParagraphs(): string[] {
  return [aboutWords.games(), aboutWords.promises(), aboutWords.privacy(), aboutWords.translations()];
}
