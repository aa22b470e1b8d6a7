import type {
  Cell,
  CommonEvent,
  Controller,
  FireballAction,
  FireballMatch,
  LessonEvent,
  PlayScene,
  TypedCommand,
} from "@tinderbox/engine/play";
import {
  commandHelp,
  EditorController,
  FireballController,
  hidingBack,
  parseCommand,
  shareSceneOf,
  unwrap,
} from "@tinderbox/engine/play";
import type { Destination } from "../destination.ts";
import { didYouMean } from "../nearest.ts";
import { ruleLines } from "../signs.ts";
import { TYPED } from "../typed.ts";
import { plainFireballWords } from "../words/plain-fireball.ts";
import { screensWords } from "../words/screens.ts";
import { boardKey } from "./board.ts";
import { inColumns } from "./columns.ts";
import { act, ascii, type PlainContext, untilAnswered, whileListening } from "./converse.ts";
import { GAME_NARRATOR, LESSON_NARRATOR, type Narrator, positionLines } from "./fireball-lines.ts";
import { giveReview } from "./review.ts";

/** Returns the next game, or null to leave. */
export async function playPlainFireball(
  context: PlainContext,
  match: FireballMatch,
  opensReview: boolean,
): Promise<Destination | null> {
  const game = new FireballController(match, context.coach);
  const way = await playOne(context, game, GAME_NARRATOR, opensReview);
  if (way?.kind === "harder") return context.run.open(way.request);
  return way?.kind === "next" ? context.run.open({ after: match }) : null;
}

/** Goes on through the course until the player leaves or it ends. */
export async function playPlainLessons(context: PlainContext, firstId: string): Promise<void> {
  const { findLesson, LessonController } = await import("../course.ts");
  let id: string | null = firstId;
  while (id !== null) {
    const game = new LessonController(context.run, unwrap(findLesson(id)), context.coach);
    const way: WayOn | null = await playOne(context, game, LESSON_NARRATOR, false);
    context.prompter.say("");
    id = way?.kind === "next-lesson" ? way.id : null;
  }
}

type WayOn = Extract<LessonEvent, { kind: "next" | "next-lesson" | "harder" }>;

/** Null if the player leaves. */
function playOne<Scene, Event extends LessonEvent>(
  context: PlainContext,
  game: Controller<FireballAction, Scene, Event> & { readonly match: FireballMatch },
  narrator: Narrator<Scene, Event>,
  opensReview: boolean,
): Promise<WayOn | null> {
  const { prompter, site } = context;
  const { match } = game;
  const { showsClock } = context.settings.getSnapshot();
  const scene = (): Scene => game.getSnapshot().scene;
  const play = (): PlayScene => narrator.playOf(scene());
  const rule = (): string[] => ruleLines(play().words.rule, play().board);
  let next: WayOn | null = null;
  game.onEvent((event: LessonEvent | CommonEvent) => {
    if (event.kind === "next" || event.kind === "next-lesson" || event.kind === "harder") next = event;
  });

  async function show(page: Exclude<TypedCommand, "quit" | readonly FireballAction[]>): Promise<void> {
    if (page === "share") prompter.say(...shareSceneOf(match.share(), site).lines);
    else if (page === "help") prompter.say(...inColumns(commandHelp()));
    else if (page === "board") prompter.say(...positionLines(play()), boardKey(), ...rule().slice(1));
    else if (page === "rule") prompter.say(...(rule().length > 0 ? rule() : [screensWords.noTwist()]));
    else if (page === "paths") prompter.say(...play().words.paths.map(ascii));
    else await giveReview(context, match, page === "review" ? "shots" : page);
  }

  async function perform(action: FireballAction): Promise<void> {
    await act(prompter, game, action);
    if (action.kind === "hide-back" && match.canHideBack) await hideBack(context, match, action.cells);
    // Printed odds cannot be kept up to date, so they are switched off again.
    if (action.kind === "odds" && play().showsOdds) game.dispatch(action);
  }

  function ask(): Promise<string> {
    const { clock, isOver } = match;
    return prompter.ask(clock && showsClock && !isOver ? `${clock.face.getSnapshot()} >` : ">");
  }

  async function talk(): Promise<WayOn | null> {
    if (opensReview) await show("review");
    while (next === null) {
      const command = parseCommand(await ask(), game.match.store.view.size, didYouMean);
      if (!command.ok) prompter.say(command.message);
      else if (command.value === "quit") break;
      else if (typeof command.value === "string") await show(command.value);
      else for (const action of command.value) await perform(action);
    }
    return next;
  }

  prompter.say(...narrator.opening(scene()));
  return whileListening(prompter, game, (event) => narrator.linesOf(event, scene()), talk);
}

/** Says what the editor makes of the posts, and prints the message for the friend if there are enough. */
async function hideBack(
  { run, coach, prompter, site }: PlainContext,
  match: FireballMatch,
  posts: readonly Cell[],
): Promise<void> {
  const editor = new EditorController({ ...hidingBack(match, posts), saves: run.saves }, coach);
  const disconnect = editor.connect();
  await untilAnswered(null, editor);
  editor.dispatch({ kind: "share" });
  const { verdict, sharing } = editor.getSnapshot().scene;
  disconnect();
  if (sharing === null) prompter.say(verdict.text, plainFireballWords.hideAll(TYPED));
  else prompter.say(verdict.text, plainFireballWords.sendThis(), "", ...shareSceneOf(sharing, site).lines);
}
