import type { CommonEvent, TableAction, TableEvent, TableMatch, TableScene } from "@tinderbox/engine/play";
import { punctuationWords, shareSceneOf, TableController, tidy } from "@tinderbox/engine/play";
import type { Destination } from "../destination.ts";
import { TYPED } from "../typed.ts";
import { plainWords } from "../words/plain.ts";
import { plainDiceWords } from "../words/plain-dice.ts";
import { askForMove, diceHintLines, drawBox, drawTiles, tableReviewLines } from "./box.ts";
import { dispatchAsking, type PlainContext, untilAnswered, whileListening } from "./converse.ts";
import { wordFor } from "./prompter.ts";

/** Sentences, since names can be any width and a screen reader cannot follow columns. */
function scoreLines({ rows, tally }: TableScene): string[] {
  return [...rows.map(({ text }) => text), ...[tally ?? []].flat()].map((line) => `  ${line}`);
}

function standingOf({ scores }: TableScene): string {
  return scores.map(({ label, value }) => punctuationWords.sentence({ text: `${label} ${value}` })).join(" ");
}

/** Returns the rematch, or null to leave. */
export function playPlainTable(
  { prompter, run, coach, site, settings }: PlainContext,
  match: TableMatch,
  opensReview: boolean,
): Promise<Destination | null> {
  const { showsChances } = settings.getSnapshot();
  const game = new TableController(match, coach, { showsChances, handsOver: true });
  const scene = (): TableScene => game.getSnapshot().scene;

  function linesOf(event: TableEvent | CommonEvent): string[] {
    if (event.kind === "hint") return diceHintLines(event.hint);
    if (event.kind === "review") return tableReviewLines(event.review);
    if (event.kind === "moved") {
      const { news, turnEnd, isOver, box } = scene();
      if (news === null) return [];
      return turnEnd !== null || isOver ? [...drawTiles(box), news] : [news];
    }
    return event.kind === "refused" ? [event.speech] : [];
  }

  async function perform(action: TableAction): Promise<void> {
    await dispatchAsking(prompter, game, action);
    await untilAnswered(null, game);
  }

  function show(word: string): void {
    const sharing = word === "share" ? game.share() : null;
    if (sharing !== null)
      prompter.say(...(sharing.ok ? shareSceneOf(sharing.value, site).lines : [sharing.message]));
    else if (word === "scores") prompter.say(...scoreLines(scene()));
    else
      prompter.say(
        ...(scene().isOver
          ? [plainDiceWords.tableHelpOver(TYPED)]
          : [scene().goal, scene().howToPlay, plainDiceWords.tableHelpPlaying(TYPED)]),
      );
  }

  /** Asks until the position changes. False if the player leaves. */
  async function playMove(): Promise<boolean> {
    const { box, outlook, movesMade } = scene();
    if (box.step !== "throw") prompter.say(...drawBox(box), standingOf(scene()), ...[outlook ?? []].flat());
    while (scene().movesMade === movesMade && !scene().isOver) {
      const answer = await askForMove(prompter, box);
      const word = tidy(answer);
      const parsed = game.parse(answer);
      if (wordFor(answer, ["quit"])) return false;
      if (["share", "scores", "help", "?"].includes(word)) show(word);
      else if (word === "review") await perform({ kind: "review" });
      else if (word === "end") await perform({ kind: "end" });
      else if (parsed.ok) await perform(parsed.value);
      else prompter.say(`${parsed.message} ${plainWords.tryAgain()}`);
    }
    return true;
  }

  return whileListening(prompter, game, linesOf, async () => {
    const { introduction, isResumed, isOver: wasOver } = scene();
    prompter.say(wasOver ? introduction : `${introduction} ${plainWords.typeHelp(TYPED)}`);
    if (isResumed && !wasOver) prompter.say(plainDiceWords.matchResumed());
    if (!wasOver) prompter.say(...[scene().tally ?? []].flat(), ...(scene().contest?.lines ?? []));
    await untilAnswered(null, game);
    for (let announced = -1; !scene().isOver; ) {
      const { boxesPlayed, isFirstBox, movesMade, round, headline, target, outlook, isMachineUp } = scene();
      if (boxesPlayed !== announced) {
        if (boxesPlayed > 0 && (announced < 0 || isFirstBox)) prompter.say(...scoreLines(scene()));
        prompter.say(
          "",
          [
            punctuationWords.titled({ title: round, text: punctuationWords.sentence({ text: headline }) }),
            target,
            outlook,
          ]
            .filter(Boolean)
            .join(" "),
        );
      }
      announced = boxesPlayed;
      if (isMachineUp) await perform({ kind: "step" });
      else if (!(await playMove())) return null;
      // A computer that cannot move has said why.
      if (isMachineUp && scene().movesMade === movesMade) return null;
    }
    const { clearings, headline, contest } = scene();
    prompter.say(
      ...scoreLines(scene()),
      ...(clearings ? [clearings] : []),
      headline,
      ...(contest?.lines ?? []),
    );
    if (opensReview && wasOver) await perform({ kind: "review" });
    for (;;) {
      const word = await prompter.choose(
        plainDiceWords.askRematch(TYPED),
        ["yes", "no"],
        ["review", "scores", "share", "help", "?"],
      );
      if (word === "yes" || word === "no") return word === "yes" ? run.open({ after: match }) : null;
      if (word === "review") await perform({ kind: "review" });
      else show(word);
    }
  });
}
