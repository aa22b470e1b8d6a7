import type { GameRequest } from "../open.ts";

export type DailyRequest = GameRequest & { readonly date: string };

/** `game` is the name of a definition that has a puzzle of the day. */
export function dailyRequest(game: string, date: string): DailyRequest {
  return { game, date } as DailyRequest;
}
