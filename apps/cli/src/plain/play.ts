import type { Dealing } from "@tinderbox/engine/play";
import {
  BOUNCES,
  DealingController,
  describeDealing,
  findOpening,
  fly,
  GAMES,
  HOW_TO_PLAY,
  statisticsOf,
} from "@tinderbox/engine/play";
import type { AppContext } from "../app-context.ts";
import type { Destination } from "../destination.ts";
import { toGame, toOpening } from "../destination.ts";
import { type Io, printLines } from "../io.ts";
import { aboutLines, statisticsLines } from "../pages.ts";
import { describeFlight, drawField } from "./board.ts";
import type { PlainContext } from "./converse.ts";
import { askPlainly, untilAnswered, whileListening } from "./converse.ts";
import { playPlainDice } from "./dice.ts";
import { playPlainFireball, playPlainLessons } from "./fireball.ts";
import { chooseDay, chooseFromHistory, chooseFromMenu, chooseLesson } from "./menu.ts";
import { EndOfInput, Prompter } from "./prompter.ts";
import { playPlainTable } from "./table.ts";
import { setUpTable } from "./table-setup.ts";

export async function playPlain(io: Io, context: AppContext, destination: Destination): Promise<void> {
  const { notices } = context.run.storage;
  printLines(io.stderr, notices.getSnapshot());
  notices.subscribe(() => printLines(io.stderr, notices.getSnapshot().slice(-1)));

  const prompter = new Prompter(io);
  try {
    await visit({ ...context, prompter }, destination);
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  } finally {
    prompter.close();
  }
}

async function visit(context: PlainContext, destination: Destination | null): Promise<void> {
  const { prompter, run } = context;
  switch (destination?.screen) {
    case "menu":
      for (let next = await chooseFromMenu(context); next !== null; next = await chooseFromMenu(context)) {
        await visit(context, next);
        prompter.say("");
      }
      return;
    case "learn":
      return visit(context, await chooseLesson(context));
    case "lesson":
      return playPlainLessons(context, destination.lesson);
    case "open-code": {
      const opening = findOpening(
        run.matches,
        await prompter.ask("Paste the code or the link, on one line:"),
      );
      return opening.ok ? visit(context, toOpening(opening.value)) : prompter.say(opening.message);
    }
    case "table-setup":
      return visit(context, await setUpTable(context));
    case "calendar":
      return visit(context, await chooseDay(context));
    case "dealing":
      return visit(context, await deal(context, destination.dealing));
    case "history":
      return visit(context, await chooseFromHistory(context));
    case "statistics": {
      const { games, problems } = run.saves.collect();
      return prompter.say(...problems, ...statisticsLines(statisticsOf(GAMES, games, run.today), "#"));
    }
    case "rules":
      return showRules(prompter);
    case "about":
      return prompter.say(...aboutLines(context));
    case "question": {
      const { question, opening } = destination;
      return visit(
        context,
        toGame((await askPlainly(prompter, question)) ? opening.open() : opening.decline()),
      );
    }
    case "game": {
      const { match, opensReview = false } = destination;
      if (match.game === "table") return playPlainTable(context, match);
      if (match.game === "elimination")
        return playPlainDice(context, match, opensReview, destination.isLesson);
      return playPlainFireball(context, match, opensReview);
    }
  }
}

/** Null if no riddle could be dealt. */
async function deal({ prompter, coach }: PlainContext, dealing: Dealing): Promise<Destination | null> {
  const dealer = new DealingController(dealing, coach);
  let dealt: Destination | null = null;
  dealer.onEvent((event) => {
    if (event.kind === "dealt") dealt = toGame(event.match);
  });
  if (prompter.isLive) prompter.say(describeDealing(dealing.order, null));
  await whileListening(
    prompter,
    dealer,
    ({ kind }) => (kind === "dealt" ? [] : [dealer.getSnapshot().scene.text]),
    () => untilAnswered(null, dealer),
  );
  return dealt;
}

function showRules(prompter: Prompter): void {
  prompter.say("Fireball", ...HOW_TO_PLAY.fireball);
  for (const { title, explanation, field, cannon } of BOUNCES) {
    const flight = fly(field, cannon);
    prompter.say("", `${title}. ${explanation}`, ...drawField(field, [flight]));
    prompter.say(`With posts on ${field.posts.join(" and ")}: ${describeFlight(flight)}`);
  }
  prompter.say(
    "",
    "Riddles",
    HOW_TO_PLAY.riddle,
    "",
    "Black Box",
    HOW_TO_PLAY.blackBox,
    "",
    "Elimination",
    ...HOW_TO_PLAY.dice,
    HOW_TO_PLAY.table,
  );
}
