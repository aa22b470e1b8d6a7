import type {
  FireballAction,
  FireballEvent,
  FireballMatch,
  FireballScene,
  Lesson,
  Result,
} from "@tinderbox/engine/play";
import { FireballController, findLesson, LessonController, ok } from "@tinderbox/engine/play";
import { type Destination, toOpening } from "../destination.ts";
import { sharingLines } from "../pages.ts";
import type { PageCommand } from "../typed-commands.ts";
import { COMMAND_HELP, parseCommand } from "../typed-commands.ts";
import { BOARD_KEY } from "./board.ts";
import { giveReview } from "./coach-lines.ts";
import { inColumns } from "./columns.ts";
import type { PlainContext } from "./converse.ts";
import { act, whileListening } from "./converse.ts";
import { eventLines, openingLines, pathsLines, positionLines } from "./fireball-lines.ts";
import type { Prompter } from "./prompter.ts";

/** Returns the next game, or null to leave. */
export async function playPlainFireball(
  context: PlainContext,
  match: FireballMatch,
  opensReview: boolean,
): Promise<Destination | null> {
  const way = await playOne(context, new FireballController(match, context.coach), opensReview);
  return way?.kind === "next" ? toOpening(context.run.open({ after: match })) : null;
}

/** Goes on through the course until the player leaves or it ends. */
export async function playPlainLessons(context: PlainContext, first: Lesson): Promise<void> {
  let lesson: Result<Lesson> = ok(first);
  while (lesson.ok) {
    const way = await playOne(context, new LessonController(context.run, lesson.value, context.coach), false);
    lesson = findLesson((way?.kind === "next-lesson" && way.id) || "");
    context.prompter.say("");
  }
}

type WayOn = Extract<FireballEvent, { kind: "next" | "next-lesson" }>;

/** Null if the player leaves. */
function playOne(
  context: PlainContext,
  game: FireballController,
  opensReview: boolean,
): Promise<WayOn | null> {
  const { prompter, site } = context;
  const { match } = game;
  const scene = (): FireballScene => game.getSnapshot().scene;
  let next: WayOn | null = null;
  game.onEvent((event) => {
    if (event.kind === "next" || event.kind === "next-lesson") next = event;
  });

  async function show(page: Exclude<PageCommand, "quit">): Promise<void> {
    if (page === "share") prompter.say(...sharingLines(match.share(), site));
    else if (page === "help") prompter.say(...inColumns(COMMAND_HELP));
    else if (page === "board") prompter.say(...positionLines(scene()), BOARD_KEY);
    else if (page === "paths") prompter.say(...pathsLines(match.store.view));
    else await giveReview(context, match, page === "review" ? "shots" : "proof");
  }

  prompter.say(...openingLines(scene(), match.isResumed));
  return whileListening(
    prompter,
    game,
    (event) => eventLines(event, match.store.view, scene),
    async () => {
      if (opensReview) await show("review");
      while (next === null) {
        const command = parseCommand(await prompter.ask(">"), match.store.view.size);
        if (!command.ok) prompter.say(command.message);
        else if (command.value === "quit") break;
        else if (typeof command.value === "string") await show(command.value);
        else for (const action of command.value) await perform(prompter, game, action);
      }
      return next;
    },
  );
}

async function perform(prompter: Prompter, game: FireballController, action: FireballAction): Promise<void> {
  await act(prompter, game, action);
  // Printed odds cannot be kept up to date, so they are switched off again.
  if (action.kind === "odds" && game.getSnapshot().scene.showsOdds) game.dispatch(action);
}
