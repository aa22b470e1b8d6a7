// A random deal should be new to the player, and give away no daily puzzle that is to come.
import type { GameTypes } from "../../core/game.ts";
import type { Deal, Dealt } from "../session/dealer.ts";
import type { PlayDefinition } from "../session/definition.ts";
import type { Matches } from "../session/matches.ts";
import type { Opening } from "../session/opening.ts";
import { withComingDaily } from "./spoilers.ts";

/** Only someone who has played nearly every puzzle of a kind gets this far, and is then better off with a repeat. */
const MOST_DEALS = 100;

/** Goes on with a deal. If it is a random one that the player has met, or will meet as a daily, it deals again. */
export function afterNewDeal(
  matches: Matches,
  definition: PlayDefinition,
  deal: () => Dealt<GameTypes>,
  then: (deal: Deal<GameTypes>) => Opening,
  dealsLeft: number = MOST_DEALS,
): Opening {
  const dealt = deal();
  if (!("job" in dealt) || dealt.randomKind === undefined || dealsLeft === 1)
    return matches.afterDealing(dealt, then);
  const dealAgain = (): Opening => afterNewDeal(matches, definition, deal, then, dealsLeft - 1);
  return matches.afterDealing(dealt, (next) => {
    const { index, answers } = matches.saves;
    const answer = definition.notation.identifyAnswer?.(next.puzzle);
    const wasShown = answers.on(definition.notation.identify(next.puzzle)) !== null;
    if (wasShown || (answer !== undefined && index.hasPlayedFor(answer))) return dealAgain();
    return withComingDaily(matches, definition.name, next.puzzle, (coming) =>
      coming === null ? then(next) : dealAgain(),
    );
  });
}
