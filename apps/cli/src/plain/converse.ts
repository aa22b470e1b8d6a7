// How plain mode drives any controller: one action, then everything that it leads to.

import type { CommonEvent, Question } from "@tinderbox/engine/play";
import { type Controller, punctuationWords, type SettingsStore, stopAll } from "@tinderbox/engine/play";
import type { AppContext } from "../app-context.ts";
import { plainWords } from "../words/plain.ts";
import type { Prompter } from "./prompter.ts";

/** What every part of plain mode works with. */
export interface PlainContext extends AppContext {
  readonly prompter: Prompter;
  readonly settings: SettingsStore;
}

/** A line of progress for every this many reports: often enough to show life, rarely enough to listen to. */
const REPORTS_A_LINE = 10;

export function ascii(text: string): string {
  return text.replaceAll("→", "->");
}

export function askPlainly(prompter: Prompter, { title, text, details, ask }: Question): Promise<boolean> {
  prompter.say(
    ...(details.length > 0
      ? [punctuationWords.heading({ title }), ...details.map((line) => `  ${ascii(line)}`)]
      : [text]),
  );
  return prompter.confirm(ask);
}

/** Prints a controller's events for as long as `talk` lasts. */
export async function whileListening<Event extends { readonly kind: string }, Value>(
  prompter: Prompter,
  controller: Controller<never, unknown, Event>,
  linesOf: (event: Event | CommonEvent) => readonly string[],
  talk: () => Promise<Value>,
): Promise<Value> {
  let reports = 0;
  const stopHearing = controller.onEvent((event) => {
    if (event.kind !== "progress" || (prompter.isLive && ++reports % REPORTS_A_LINE === 2))
      prompter.say(...linesOf(event));
  });
  const disconnect = stopAll(controller.connect(), prompter.sight.show(controller));
  try {
    return await talk();
  } finally {
    stopAll(disconnect, stopHearing)();
  }
}

/** Makes a move, and asks the player any question that it raises. */
export async function dispatchAsking<Action extends { readonly kind: string }, Event>(
  prompter: Prompter,
  controller: Controller<Action, unknown, Event>,
  action: NoInfer<Action>,
): Promise<void> {
  controller.dispatch(action);
  if (controller.question)
    controller.dispatch({ kind: (await askPlainly(prompter, controller.question)) ? "confirm" : "cancel" });
}

/** Returns once the action's question is answered, and the coach has spoken or the player has typed on. */
export const act: typeof dispatchAsking = async (prompter, controller, action) => {
  await dispatchAsking(prompter, controller, action);
  await untilAnswered(prompter, controller);
  if (controller.cancelThinking()) prompter.say(plainWords.cancelled());
};

/** Waits for the coach or, given a prompter, for the player's next line if that comes first. */
export async function untilAnswered<Event>(
  prompter: Prompter | null,
  controller: Controller<never, unknown, Event>,
): Promise<void> {
  if (!controller.isThinking) return;
  await new Promise<void>((resolve) => {
    const stop = controller.subscribe(() => controller.isThinking || resolve(stop()));
    void prompter?.nextLineTyped().then(() => resolve(stop()));
  });
}
