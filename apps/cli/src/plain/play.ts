import type { Dealing } from "@tinderbox/engine/play";
import {
  type AnyMatch,
  BOUNCES,
  DealingController,
  fly,
  GAMES,
  HOW_TO_PLAY,
  statisticsOf,
} from "@tinderbox/engine/play";
import type { AppContext } from "../app-context.ts";
import { BadInput } from "../commands/bad-input.ts";
import type { Destination } from "../destination.ts";
import { toOpening } from "../destination.ts";
import { type Io, printLines } from "../io.ts";
import { aboutLines, statisticsLines } from "../pages.ts";
import { describeFlight, drawField } from "./board.ts";
import { chooseDay } from "./calendar.ts";
import type { PlainContext } from "./converse.ts";
import { askPlainly, untilAnswered, whileListening } from "./converse.ts";
import { playPlainDice } from "./dice.ts";
import { playPlainFireball, playPlainLessons } from "./fireball.ts";
import { chooseFromHistory } from "./history.ts";
import { chooseFromMenu, chooseLesson } from "./menu.ts";
import { EndOfInput, Prompter } from "./prompter.ts";
import { playPlainTable } from "./table.ts";
import { setUpTable } from "./table-setup.ts";

export async function playPlain(io: Io, context: AppContext, destination: Destination): Promise<void> {
  const { notices } = context.run.storage;
  printLines(io.stderr, notices.getSnapshot());
  notices.subscribe(() => printLines(io.stderr, notices.getSnapshot().slice(-1)));

  const prompter = new Prompter(io);
  try {
    const plain = { ...context, prompter };
    const first = destination.screen === "dealing" ? await deal(plain, destination.dealing) : destination;
    if (first.screen === "refusal") throw new BadInput(first.message);
    await visit(plain, first);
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
      const code = await prompter.ask("Paste the code or the link, on one line:");
      return visit(context, toOpening(run.open({ code })));
    }
    case "refusal":
      return prompter.say(destination.message);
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
      const { opening } = destination;
      return visit(context, toOpening(opening.answer(await askPlainly(prompter, opening.question))));
    }
    case "game": {
      const { match, opensReview = false } = destination;
      if (match.game === "table") return visit(context, await playPlainTable(context, match));
      if (match.game === "elimination")
        return visit(context, await playPlainDice(context, match, opensReview, destination.isLesson));
      return visit(context, await playPlainFireball(context, match, opensReview));
    }
  }
}

async function deal(context: PlainContext, dealing: Dealing<AnyMatch>): Promise<Destination> {
  const { prompter, coach } = context;
  const dealer = new DealingController(dealing, coach);
  const text = (): string => dealer.getSnapshot().scene.text;
  let dealt: Destination | undefined;
  dealer.onEvent((event) => {
    if (event.kind === "dealt") dealt = toOpening(event.opening);
  });
  if (prompter.isLive) prompter.say(dealing.text);
  const next = await whileListening(
    prompter,
    dealer,
    ({ kind }) => (kind === "progress" ? [text()] : []),
    async (): Promise<Destination> => {
      await untilAnswered(null, dealer);
      return dealt ?? { screen: "refusal", message: text() };
    },
  );
  return next.screen === "dealing" ? deal(context, next.dealing) : next;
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
