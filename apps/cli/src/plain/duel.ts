import type { DuelCommand, DuelMatch, DuelScene } from "@tinderbox/engine/play";
import { DuelController, duelCommandHelp, shareSceneOf, tidy } from "@tinderbox/engine/play";
import type { Destination } from "../destination.ts";
import { didYouMean } from "../nearest.ts";
import { TYPED } from "../typed.ts";
import { plainFireballWords } from "../words/plain-fireball.ts";
import { inColumns } from "./columns.ts";
import { ascii, dispatchAsking, type PlainContext, untilAnswered, whileListening } from "./converse.ts";
import { boardLines, duelLines, openingLines, otherLines } from "./duel-lines.ts";
import { giveReview } from "./review.ts";

// Not prose: a command.
const RESUME = "tinderbox duel";

/** Returns the rematch, or null to leave. */
export async function playPlainDuel(context: PlainContext, match: DuelMatch): Promise<Destination | null> {
  const { prompter, run, coach, site } = context;
  const duel = new DuelController(match, coach, { handsOver: true });
  const scene = (): DuelScene => duel.getSnapshot().scene;
  let wantsRematch = false;
  duel.onEvent(({ kind }) => {
    if (kind === "next") wantsRematch = true;
  });

  /** False if one cannot find its move, which it has said. */
  async function letComputersPlay(): Promise<boolean> {
    duel.dispatch({ kind: "skip" });
    await untilAnswered(null, duel);
    const now = scene();
    return now.phase !== "racing" || now.stall === null;
  }

  async function obey(command: Exclude<DuelCommand, "quit">): Promise<void> {
    const now = scene();
    if (command === "help") prompter.say(now.howToPlay, ...inColumns(duelCommandHelp()));
    else if (command === "board") prompter.say(...boardLines(now));
    else if (command === "other") prompter.say(...otherLines(now));
    else if (command === "paths")
      prompter.say(...(now.phase === "racing" ? now.play.words.paths.map(ascii) : boardLines(now)));
    else if (command === "share") {
      const sharing = duel.share();
      prompter.say(...(sharing.ok ? shareSceneOf(sharing.value, site).lines : [sharing.message]));
    } else if ("review" in command)
      await giveReview(context, duel.reviewOf(command.review), command.part ?? "shots");
    // A question would take a script's next line for its answer.
    else
      for (const action of command)
        await dispatchAsking(
          prompter,
          duel,
          action.kind === "deal" ? { ...action, isSure: !prompter.isLive } : action,
        );
  }

  /** A hider's whole line stays out of a transcript, as a mistyped one holds the cells too. */
  function echoOf(line: string): string {
    return scene().phase === "hiding" || tidy(line).startsWith("hide") ? "" : line;
  }

  /** A script cannot know which turn is its last, so the moves that it has to spare are passed over. */
  function isAboutTheResult(line: string): boolean {
    const command = duel.parse(line, didYouMean);
    if (!command.ok) return false;
    const { value } = command;
    if (typeof value === "string") return value !== "quit";
    return "review" in value || value.some(({ kind }) => kind === "next");
  }

  async function talk(): Promise<void> {
    while (!wantsRematch && (await letComputersPlay())) {
      if (match.isOver && !prompter.isLive && !(await prompter.skipUntil(isAboutTheResult))) return;
      const command = duel.parse(
        await prompter.ask(
          match.isOver ? `${plainFireballWords.afterDuel(TYPED)} >` : `[${scene().headline}] >`,
          { echoOf },
        ),
        didYouMean,
      );
      if (!command.ok) prompter.say(command.message);
      else if (command.value === "quit") return;
      else await obey(command.value);
    }
  }

  prompter.say(...openingLines(scene(), duel.turnText));
  try {
    await whileListening(prompter, duel, (event) => duelLines(event, scene()), talk);
  } finally {
    const isHalfDone = !match.isOver && match.logWords.length > 0;
    if (isHalfDone && !wantsRematch && !run.storage.hasUnsaved)
      prompter.say(plainFireballWords.duelKept({ command: RESUME }));
  }
  return wantsRematch ? run.open({ after: match }) : null;
}
