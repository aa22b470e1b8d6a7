import type {
  BoxScene,
  CommonEvent,
  DiceAction,
  DiceEvent,
  DiceMatch,
  DiceView,
  Result,
} from "@tinderbox/engine/play";
import { DiceController, describeDiceLesson, ok, tidy } from "@tinderbox/engine/play";
import { type Destination, toOpening } from "../destination.ts";
import { contestLines, sharingLines } from "../pages.ts";
import { askForMove, DICE_WORDS, drawBox, drawTiles, isValuesOrSum, PROMPTS, parseBoxMove } from "./box.ts";
import type { PlainContext } from "./converse.ts";
import { act, whileListening } from "./converse.ts";
import { diceHintLines, diceReviewLines } from "./dice-coach.ts";
import { type Prompter, wordFor } from "./prompter.ts";

// The prompts' wording is fixed, so the rest is listed on request.
const HELP = {
  playing: "You can also type hint, undo, redo or share. After a hint or an undo the game sets no record.",
  over: "You can also type review or share.",
};

/** Returns the next game, or null to leave. */
export function playPlainDice(
  context: PlainContext,
  match: DiceMatch,
  opensReview: boolean,
  isLesson = false,
): Promise<Destination | null> {
  const { prompter, run, coach, site } = context;
  const { store } = match;
  const game = new DiceController(match, coach, { reviewsAtOnce: false });
  const lowest = (): string => `Lowest Score = ${run.lowestScore(store.view.rules)}`;
  const teaching = (): string[] => (isLesson ? [describeDiceLesson(store.view)] : []);
  let isMove = false;

  function linesOf(event: DiceEvent | CommonEvent): string[] {
    if (event.kind === "hint") return diceHintLines(event.moves);
    if (event.kind === "review") return diceReviewLines(event.review);
    if (event.kind === "refused") return [isMove ? tryAgain(store.view, event.speech) : event.speech];
    return [];
  }

  /** Asks until the position changes. */
  async function playTurn(): Promise<void> {
    const { view } = store;
    const { box, goal } = game.getSnapshot().scene;
    prompter.say(...drawBox(box), ...teaching());
    while (store.view === view) {
      const answer = await askForMove(prompter, view);
      const word = tidy(answer);
      const action = DICE_WORDS.get(word);
      const parsed: Result<DiceAction> = action
        ? ok(action)
        : wordFor(answer, ["quit"])
          ? ok({ kind: "quit", isSure: true })
          : parseBoxMove(view, answer);
      isMove = action === undefined;
      if (word === "share") prompter.say(...sharingLines(match.share(), site));
      else if (word === "help" || word === "?")
        prompter.say(goal, HELP.playing, ...(match.whyNotCounted ? [match.whyNotCounted] : []));
      else if (parsed.ok) await act(prompter, game, parsed.value);
      else prompter.say(tryAgain(view, parsed.message));
    }
  }

  return whileListening(prompter, game, linesOf, async () => {
    const wasOver = store.view.isOver;
    if (match.isResumed && !wasOver) prompter.say("This game is as you left it.");
    prompter.say(...(wasOver ? [] : contestLines(match.contest)), lowest());
    while (!store.view.isOver) await playTurn();
    const { box, score } = game.getSnapshot().scene;
    prompter.say(...teaching());
    if (store.view.ending === "stuck" && !wasOver) await showLastRoll(prompter, store.view, box);
    prompter.say(...drawTiles(box), `Score = ${score}${match.isNewLow ? " NEW LOW SCORE!" : ""}`, lowest());
    prompter.say(...contestLines(match.contest));
    if (opensReview && wasOver) await act(prompter, game, { kind: "review" });
    for (;;) {
      const word = await prompter.choose(PROMPTS.again, ["yes", "no"], ["review", "share", "help", "?"]);
      if (word === "yes" || word === "no")
        return word === "yes" ? toOpening(run.open({ after: match })) : null;
      if (word === "review") await act(prompter, game, { kind: "review" });
      else prompter.say(...(word === "share" ? sharingLines(match.share(), site) : [HELP.over]));
    }
  });
}

function tryAgain(view: DiceView, reason: string): string {
  return isValuesOrSum(view) ? "Try again." : `${reason} Try again.`;
}

/** In plain Elimination it is the player who notices that no move is left, and says so with Q. */
async function showLastRoll(prompter: Prompter, view: DiceView, box: BoxScene): Promise<void> {
  prompter.say(...drawBox(box));
  if (!isValuesOrSum(view)) return prompter.say("No tiles add up to that.");
  while ((await prompter.choose(PROMPTS.valuesOrSum, ["quit"], ["help", "?", "hint", "undo"])) !== "quit") {
    prompter.say("This roll has no move, so the game is over. Type Q to see your score.");
  }
}
