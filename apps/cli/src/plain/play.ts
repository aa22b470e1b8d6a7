import {
  type AnyOpening,
  DealingController,
  HOW_TO_PLAY,
  progressOf,
  SettingsStore,
  showGame,
  startDiceLesson,
} from "@tinderbox/engine/play";
import { type AppContext, aboutLines } from "../app-context.ts";
import { BadInput } from "../commands/bad-input.ts";
import { type Destination, dealFromBook, needsBook, type Page } from "../destination.ts";
import { type Io, printLines } from "../io.ts";
import { statisticsLines } from "../progress-lines.ts";
import { plainWords } from "../words/plain.ts";
import { terminalPagesWords } from "../words/terminal-pages.ts";
import { chooseDay } from "./calendar.ts";
import { askPlainly, type PlainContext, untilAnswered, whileListening } from "./converse.ts";
import { playPlainDice } from "./dice.ts";
import { playPlainDuel } from "./duel.ts";
import { playPlainFireball, playPlainLessons } from "./fireball.ts";
import { bounceLines } from "./fireball-lines.ts";
import { chooseFromHistory } from "./history.ts";
import { chooseFromMenu, chooseLesson, chooseRiddle } from "./menu.ts";
import { EndOfInput, Prompter } from "./prompter.ts";
import { setUpDice, setUpDuel } from "./setup.ts";
import { playPlainTable } from "./table.ts";

export async function playPlain(io: Io, context: AppContext, destination: Destination): Promise<void> {
  const { notices } = context.run.storage;
  printLines(io.stderr, notices.getSnapshot());
  notices.subscribe(() => printLines(io.stderr, notices.getSnapshot().slice(-1)));

  const prompter = await Prompter.open(io);
  try {
    const plain = { ...context, prompter, settings: new SettingsStore(context.run.storage) };
    const first = "screen" in destination ? destination : await deal(plain, destination);
    if ("kind" in first && first.kind === "refusal") throw new BadInput(first.message);
    await visitFrom(plain, first);
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  } finally {
    prompter.close();
  }
}

/** Goes from each destination to the next, until one leads nowhere. */
async function visitFrom(context: PlainContext, first: Destination): Promise<void> {
  let next: Destination | null = first;
  while (next !== null)
    next = await ("screen" in next ? visitPage(context, next) : visitOpening(context, next));
}

async function visitPage(context: PlainContext, page: Page): Promise<Destination | null> {
  const { prompter, run } = context;
  switch (page.screen) {
    case "menu":
      for (let next = await chooseFromMenu(context); next !== null; next = await chooseFromMenu(context)) {
        await visitFrom(context, next);
        prompter.say("");
      }
      break;
    case "dice-lesson":
      return playPlainDice(context, startDiceLesson(run), false, true);
    case "riddles":
      return chooseRiddle(context);
    case "learn":
      return chooseLesson(context);
    case "lesson":
      await playPlainLessons(context, page.id);
      break;
    case "open": {
      const code = await prompter.ask(plainWords.pasteCode());
      return run.open({ code });
    }
    case "dice":
      return setUpDice(context, "last");
    case "table":
      return setUpDice(context, "table");
    case "duel":
      return setUpDuel(context);
    case "calendar":
      return chooseDay(context);
    case "history":
      return chooseFromHistory(context);
    case "stats": {
      const { statistics, problems } = progressOf(run);
      prompter.say(...problems, ...statisticsLines(statistics, "#"));
      break;
    }
    case "rules":
      prompter.say(...rulesLines());
      break;
    case "about":
      prompter.say(...aboutLines(context));
      break;
  }
  return null;
}

async function visitOpening(context: PlainContext, opening: AnyOpening): Promise<Destination | null> {
  switch (opening.kind) {
    case "refusal":
      context.prompter.say(opening.message);
      return null;
    case "dealing":
      return deal(context, opening);
    case "question":
      return opening.answer(await askPlainly(context.prompter, opening.question));
    case "game": {
      const { match, opensReview = false } = opening;
      return showGame(match, {
        fireball: (match) => playPlainFireball(context, match, opensReview),
        elimination: (match) => playPlainDice(context, match, opensReview),
        table: (match) => playPlainTable(context, match, opensReview),
        duel: (match) => playPlainDuel(context, match),
      });
    }
  }
}

/** Waits for any deal. Plain mode offers no second try, so a worker that fails is a refusal too. */
async function deal({ prompter, coach }: PlainContext, first: AnyOpening): Promise<AnyOpening> {
  let opening = first;
  while (opening.kind === "dealing") {
    if (needsBook(opening)) {
      opening = await dealFromBook(opening);
      continue;
    }
    const dealer = new DealingController(opening, coach);
    const text = (): string => dealer.getSnapshot().scene.text;
    let dealt: AnyOpening | undefined;
    dealer.onEvent((event) => {
      if (event.kind === "dealt") dealt = event.opening;
    });
    if (prompter.isLive) prompter.say(opening.text);
    const linesOf = ({ kind }: { kind: string }): string[] => (kind === "progress" ? [text()] : []);
    await whileListening(prompter, dealer, linesOf, () => untilAnswered(null, dealer));
    opening = dealt ?? { kind: "refusal", reason: "no-deal", message: text() };
  }
  return opening;
}

function rulesLines(): string[] {
  const sections = [
    [terminalPagesWords.riddlesRules(), HOW_TO_PLAY.riddle],
    [terminalPagesWords.blackBoxRules(), HOW_TO_PLAY.blackBox],
    [terminalPagesWords.fogRules(), HOW_TO_PLAY.fog],
    [terminalPagesWords.duelRules(), HOW_TO_PLAY.duel],
    [terminalPagesWords.eliminationRules(), ...HOW_TO_PLAY.dice, HOW_TO_PLAY.table],
  ];
  return [
    terminalPagesWords.fireballRules(),
    ...HOW_TO_PLAY.fireball,
    ...bounceLines(),
    ...sections.flatMap((lines) => ["", ...lines]),
  ];
}
