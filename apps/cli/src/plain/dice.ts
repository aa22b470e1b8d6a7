import type { BoxScene, CommonEvent, DiceEvent, DiceMatch, DiceScene } from "@tinderbox/engine/play";
import { DiceController, shareSceneOf, tidy } from "@tinderbox/engine/play";
import type { Destination } from "../destination.ts";
import { TYPED } from "../typed.ts";
import { plainWords } from "../words/plain.ts";
import { plainDiceWords } from "../words/plain-dice.ts";
import { askForMove, diceHintLines, diceReviewLines, drawBox, drawTiles } from "./box.ts";
import { act, type PlainContext, whileListening } from "./converse.ts";
import { type Prompter, wordFor } from "./prompter.ts";

/** Returns the next game, or null to leave. */
export function playPlainDice(
  context: PlainContext,
  match: DiceMatch,
  opensReview: boolean,
  isLesson = false,
): Promise<Destination | null> {
  const { prompter, run, coach, site } = context;
  const game = new DiceController(match, coach, { reviewsAtOnce: false, isLesson, scores: run });
  const scene = (): DiceScene => game.getSnapshot().scene;
  const lowest = (): string => plainDiceWords.lowestScore({ score: String(scene().lowest?.ofRun) });
  const teaching = (): string[] => [scene().lesson ?? []].flat();
  /** Whether the line in hand names a move, and whether one has been made since the box was drawn. */
  let isMove = false;
  let hasMoved = false;

  function linesOf(event: DiceEvent | CommonEvent): string[] {
    if (event.kind === "moved") hasMoved = true;
    if (event.kind === "hint") return diceHintLines(event.hint);
    if (event.kind === "review") return diceReviewLines(event.review);
    if (event.kind === "refused") return [isMove ? tryAgain(scene().box, event.speech) : event.speech];
    return [];
  }

  function showHelp(): void {
    prompter.say(scene().goal, plainDiceWords.helpPlaying(TYPED), ...[scene().whyNotCounted ?? []].flat());
    if (prompter.isLive) prompter.say(plainDiceWords.helpPause(TYPED));
  }

  /** Asks until the position changes. */
  async function playTurn(): Promise<void> {
    const { box } = scene();
    prompter.say(...drawBox(box), ...teaching());
    hasMoved = false;
    while (!hasMoved) {
      const answer = await askForMove(prompter, box);
      const word = tidy(answer);
      const parsed = game.parse(answer);
      isMove = parsed.ok && (parsed.value.kind === "remove" || parsed.value.kind === "throw");
      if (word === "share") prompter.say(...shareSceneOf(match.share(), site).lines);
      else if (word === "help" || word === "?") showHelp();
      else if (wordFor(answer, ["quit"])) await act(prompter, game, { kind: "quit", isSure: true });
      else if (parsed.ok) await act(prompter, game, parsed.value);
      else prompter.say(tryAgain(box, parsed.message));
    }
    isMove = false;
  }

  return whileListening(prompter, game, linesOf, async () => {
    const wasOver = !scene().can.play;
    if (scene().isResumed && !wasOver) prompter.say(plainDiceWords.resumed());
    prompter.say(...(wasOver ? [] : (scene().contest?.lines ?? [])), lowest());
    while (scene().can.play) await playTurn();
    const { box, score, ending } = scene();
    prompter.say(...teaching());
    if (ending?.kind === "stuck" && !wasOver) await showLastRoll(prompter, box);
    prompter.say(
      ...drawTiles(box),
      (ending?.isNewLow ? plainDiceWords.newLowScore : plainDiceWords.score)({ score: String(score) }),
      lowest(),
    );
    prompter.say(...(scene().contest?.lines ?? []));
    if (opensReview && wasOver) await act(prompter, game, { kind: "review" });
    for (;;) {
      const word = await prompter.choose(
        plainDiceWords.playAgain(TYPED),
        ["yes", "no"],
        ["review", "share", "help", "?"],
      );
      if (word === "yes" || word === "no") return word === "yes" ? run.open({ after: match }) : null;
      if (word === "review") await act(prompter, game, { kind: "review" });
      else
        prompter.say(
          ...(word === "share" ? shareSceneOf(match.share(), site).lines : [plainDiceWords.helpOver(TYPED)]),
        );
    }
  });
}

function tryAgain({ removal }: BoxScene, reason: string): string {
  return removal === "values-or-sum" ? plainWords.tryAgain() : `${reason} ${plainWords.tryAgain()}`;
}

/** In plain Elimination it is the player who notices that no move is left, and says so with Q. */
async function showLastRoll(prompter: Prompter, box: BoxScene): Promise<void> {
  prompter.say(...drawBox(box));
  if (box.removal !== "values-or-sum") return prompter.say(plainDiceWords.noTiles());
  while (
    (await prompter.choose(plainDiceWords.valuesOrSum(TYPED), ["quit"], ["help", "?", "hint", "undo"])) !==
    "quit"
  ) {
    prompter.say(plainDiceWords.noMove(TYPED));
  }
}
