/** What a kind of game has. Rules, hints and screens ask for these, and never for the kind. */
export interface FireballTraits {
  /** If not, the puzzle comes with its shots fired, and steps alone lead to the answer. */
  readonly hasShotsToFire: boolean;
  /** If not, the game is won as soon as the marked posts explain every shot. */
  readonly hasAnswerToGive: boolean;
  /** Where the shots leave one layout from the start, the odds would be the answer. */
  readonly hasOdds: boolean;
  readonly hasPostsOnShow: boolean;
}

const STANDARD = { hasShotsToFire: true, hasAnswerToGive: true, hasOdds: true, hasPostsOnShow: false };

export const TRAITS: Readonly<Record<"standard" | "tutorial" | "riddle", FireballTraits>> = {
  standard: STANDARD,
  tutorial: { ...STANDARD, hasPostsOnShow: true },
  riddle: { hasShotsToFire: false, hasAnswerToGive: false, hasOdds: false, hasPostsOnShow: false },
};
