import type {
  BoxScene,
  CommonEvent,
  DiceAction,
  DiceEvent,
  DiceMatch,
  DiceView,
  Result,
  SceneTile,
} from "@tinderbox/engine/play";
import {
  DICE_RULES,
  DiceController,
  describeRoll,
  mapResult,
  ok,
  parseTiles,
  refuse,
  tidy,
  unwrap,
  valuesAndSum,
} from "@tinderbox/engine/play";
import { sharingLines } from "../pages.ts";
import type { PlainContext } from "./converse.ts";
import { act, whileListening } from "./converse.ts";
import { diceHintLines, diceReviewLines } from "./dice-coach.ts";
import { type Prompter, wordFor } from "./prompter.ts";

const PROMPTS = {
  valuesOrSum: "What is your move (V=values, S=sum, Q=quit)?",
  tiles: "What is your move (tiles such as 1 2 4, Q=quit)?",
  dice: "How many dice (1 or 2, Q=quit)?",
  again: "Do you want to play again (Y=yes, N=no)?",
};

// The prompts' wording is fixed, so the rest is listed on request.
const HELP = {
  playing: "You can also type hint, undo, redo or share. After a hint or an undo the game sets no record.",
  over: "You can also type review or share.",
};

/** Whole words only, so that a stray letter never costs a record. */
const WORDS = new Map<string, DiceAction>([
  ["hint", { kind: "hint" }],
  ["odds", { kind: "hint" }],
  ["undo", { kind: "undo" }],
  ["redo", { kind: "redo" }],
]);

export async function playPlainDice(
  context: PlainContext,
  first: DiceMatch,
  opensReview: boolean,
): Promise<void> {
  let match: DiceMatch | null = first;
  while (match !== null) match = await playOne(context, match, opensReview);
}

/** Returns the next game, or null to leave. */
function playOne(context: PlainContext, match: DiceMatch, opensReview: boolean): Promise<DiceMatch | null> {
  const { prompter, run, coach, site } = context;
  const { store } = match;
  const game = new DiceController(match, coach, { reviewsAtOnce: false });
  const lowest = (): string => `Lowest Score = ${run.lowestScore(store.view.rules)}`;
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
    prompter.say(...drawBox(box));
    while (store.view === view) {
      const answer = await prompter.ask(promptFor(view));
      const word = tidy(answer);
      const action = WORDS.get(word);
      const parsed = action ? ok(action) : parseMove(view, answer);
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
    prompter.say(lowest());
    while (!store.view.isOver) await playTurn();
    const { box, score } = game.getSnapshot().scene;
    if (store.view.ending === "stuck" && !wasOver) await showLastRoll(prompter, store.view, box);
    prompter.say(...drawTiles(box), `Score = ${score}${match.isNewLow ? " NEW LOW SCORE!" : ""}`, lowest());
    if (opensReview && wasOver) await act(prompter, game, { kind: "review" });
    for (;;) {
      const word = await prompter.choose(PROMPTS.again, ["yes", "no"], ["review", "share", "help", "?"]);
      if (word === "yes" || word === "no") return word === "yes" ? unwrap(match.next()) : null;
      if (word === "review") await act(prompter, game, { kind: "review" });
      else prompter.say(...(word === "share" ? sharingLines(match.share(), site) : [HELP.over]));
    }
  });
}

function isValuesOrSum({ rules }: DiceView): boolean {
  return DICE_RULES[rules].removal === "values-or-sum";
}

function promptFor(view: DiceView): string {
  if (view.choosingDice) return PROMPTS.dice;
  return isValuesOrSum(view) ? PROMPTS.valuesOrSum : PROMPTS.tiles;
}

function tryAgain(view: DiceView, reason: string): string {
  return isValuesOrSum(view) ? "Try again." : `${reason} Try again.`;
}

function drawTiles({ tiles }: BoxScene): string[] {
  const row = (textOf: (tile: SceneTile) => string): string =>
    tiles.map((tile) => textOf(tile).padStart(2)).join(" ");
  return [row(({ tile }) => `${tile}`), row(({ isStanding }) => (isStanding ? "." : "X"))];
}

function drawBox(box: BoxScene): string[] {
  return [...drawTiles(box), ...(box.roll === null ? [] : [`Dice roll: ${describeRoll(box.roll)}`])];
}

function parseMove(view: DiceView, answer: string): Result<DiceAction> {
  if (wordFor(answer, ["quit"])) return ok({ kind: "quit", isSure: true });
  if (view.roll === null) {
    const dice = ["1", "one", "2", "two"].indexOf(tidy(answer));
    return dice < 0 ? refuse("bad-move", "Throw 1 die or 2.") : ok({ kind: "throw", dice: dice < 2 ? 1 : 2 });
  }
  if (!isValuesOrSum(view))
    return mapResult(parseTiles(answer, view.board.tileCount), (tiles) => ({ kind: "remove", tiles }));
  const name = wordFor(answer, ["values", "sum"]);
  return name
    ? ok({ kind: "remove", tiles: valuesAndSum(view.roll)[name] })
    : refuse("bad-move", "Type V, S or Q.");
}

/** In plain Elimination it is the player who notices that no move is left, and says so with Q. */
async function showLastRoll(prompter: Prompter, view: DiceView, box: BoxScene): Promise<void> {
  prompter.say(...drawBox(box));
  if (!isValuesOrSum(view)) return prompter.say("No tiles add up to that.");
  while ((await prompter.choose(PROMPTS.valuesOrSum, ["quit"], ["help", "?", "hint", "undo"])) !== "quit") {
    prompter.say("This roll has no move, so the game is over. Type Q to see your score.");
  }
}
