import type { CommonEvent, TableAction, TableEvent, TableMatch, TableScene } from "@tinderbox/engine/play";
import {
  boxScene,
  counted,
  describeDiceGoal,
  HOW_TO_PLAY,
  listOf,
  ok,
  TableController,
  tidy,
} from "@tinderbox/engine/play";
import { type Destination, toOpening } from "../destination.ts";
import { sharingLines } from "../pages.ts";
import { askForMove, DICE_WORDS, drawBox, parseBoxMove } from "./box.ts";
import type { PlainContext } from "./converse.ts";
import { untilAnswered, whileListening } from "./converse.ts";
import { diceHintLines, tableReviewLines } from "./dice-coach.ts";
import { wordFor } from "./prompter.ts";

const HELP = {
  playing: "You can also type hint, undo, redo or scores. Q leaves, and the match is kept.",
  over: "You can also type review, scores or share.",
};

const REMATCH = "Do you want a rematch (Y=yes, N=no)?";

/** Sentences, since names can be any width and a screen reader cannot follow columns. */
function scoreLines({ rows }: TableScene): string[] {
  return rows.map(
    ({ name, scores, roundsWon, total }) =>
      `  ${name}: ${scores.join(", ") || "no score yet"}; ${counted(roundsWon.length, "round")} won, total ${total}.`,
  );
}

/** Returns the rematch, or null to leave. */
export function playPlainTable(
  { prompter, run, coach, site }: PlainContext,
  match: TableMatch,
): Promise<Destination | null> {
  const { store } = match;
  const game = new TableController(match, coach);
  const scene = (): TableScene => game.getSnapshot().scene;

  function linesOf(event: TableEvent | CommonEvent): string[] {
    if (event.kind === "hint") return diceHintLines(event.moves);
    if (event.kind === "review") return tableReviewLines(event.review);
    if (event.kind === "moved") return [scene().news ?? ""].filter(Boolean);
    return event.kind === "refused" ? [event.speech] : [];
  }

  async function perform(action: TableAction): Promise<void> {
    game.dispatch(action);
    await untilAnswered(null, game);
  }

  function show(word: string): void {
    const sharing = word === "share" ? game.share() : null;
    if (sharing !== null)
      prompter.say(...(sharing.ok ? sharingLines(sharing.value, site) : [sharing.message]));
    else if (word === "scores") prompter.say(...scoreLines(scene()));
    else
      prompter.say(
        ...(store.view.isOver
          ? [HELP.over]
          : [describeDiceGoal(store.view.box.rules), HOW_TO_PLAY.table, HELP.playing]),
      );
  }

  /** Asks until the position changes. False if the player leaves. */
  async function playMove(): Promise<boolean> {
    const { view } = store;
    if (view.box.roll !== null || view.box.choosingDice)
      prompter.say(...drawBox(boxScene(view.box)), ...[scene().outlook ?? []].flat());
    while (store.view === view) {
      const answer = await askForMove(prompter, view.box);
      const word = tidy(answer);
      const action = DICE_WORDS.get(word);
      const parsed = action ? ok(action) : parseBoxMove(view.box, answer);
      if (wordFor(answer, ["quit"])) return false;
      if (["share", "scores", "help", "?"].includes(word)) show(word);
      else if (word === "review") await perform({ kind: "review" });
      else if (parsed.ok) await perform(parsed.value);
      else prompter.say(`${parsed.message} Try again.`);
    }
    return true;
  }

  return whileListening(prompter, game, linesOf, async () => {
    const {
      title,
      view: { seats, rounds, isOver },
    } = scene();
    prompter.say(
      `${title}: ${listOf(seats.map(({ name }) => name))}, ${counted(rounds, "round")}.${isOver ? "" : " Type help for more."}`,
    );
    if (match.isResumed && !isOver) prompter.say("This match is as you left it.");
    await untilAnswered(null, game);
    for (let announced = -1; !store.view.isOver; ) {
      const { view, round, headline, target, outlook, isMachineUp } = scene();
      const { length } = view.played;
      if (length !== announced && length > 0 && (announced < 0 || length % seats.length === 0))
        prompter.say(...scoreLines(scene()));
      if (length !== announced)
        prompter.say("", [`${round}. ${headline}.`, target, outlook].filter(Boolean).join(" "));
      announced = length;
      if (isMachineUp) await perform({ kind: "step" });
      else if (!(await playMove())) return null;
      // A computer that cannot move has said why.
      if (isMachineUp && store.view === view) return null;
    }
    prompter.say(...scoreLines(scene()), scene().headline);
    for (;;) {
      const word = await prompter.choose(REMATCH, ["yes", "no"], ["review", "scores", "share", "help", "?"]);
      if (word === "yes" || word === "no")
        return word === "yes" ? toOpening(run.open({ after: match })) : null;
      if (word === "review") await perform({ kind: "review" });
      else show(word);
    }
  });
}
