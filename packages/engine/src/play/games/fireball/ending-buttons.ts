import { boardEndingWords } from "../../../words/board-ending.ts";
import type { GameRequest } from "../../open.ts";
import type { FireballMatch } from "./definition.ts";
import { GAME_WORDS } from "./wording.ts";

/** `next` and `harder` are the controller's actions. `daily` is another of today's puzzles. */
export type EndingButton = { readonly label: string } & (
  | { readonly kind: "share" | "review" | "next" | "hide-back" }
  | { readonly kind: "harder"; readonly request: GameRequest }
  | { readonly kind: "daily"; readonly request: GameRequest & { readonly game: FireballMatch["game"] } }
);

/** Whether today's puzzle of a game is still to be finished. */
export type IsDailyOpen = (game: FireballMatch["game"]) => boolean;

function otherDailyOf({ game, daily }: FireballMatch, isDailyOpen?: IsDailyOpen): EndingButton | null {
  if (daily === null) return null;
  const other = (Object.keys(GAME_WORDS) as FireballMatch["game"][]).find(
    (each) => each !== game && isDailyOpen?.(each),
  );
  if (other === undefined) return null;
  return { kind: "daily", label: GAME_WORDS[other].todayLabel(), request: { game: other, date: "today" } };
}

/** Three buttons, the main one first. A friend's puzzle is for answering, a daily win for sharing, and any other game leads to the next. */
export function buttonsOf(
  match: FireballMatch,
  harder: EndingButton | null,
  isDailyOpen?: IsDailyOpen,
): EndingButton[] {
  const words = GAME_WORDS[match.game];
  const share: EndingButton = { kind: "share", label: boardEndingWords.share() };
  const review: EndingButton = { kind: "review", label: words.reviewLabel() };
  if (match.canHideBack) return [{ kind: "hide-back", label: boardEndingWords.hideBack() }, review, share];
  const next: EndingButton = { kind: "next", label: words.againLabel(match.daily !== null) };
  const onwards = otherDailyOf(match, isDailyOpen) ?? harder ?? next;
  if (match.daily !== null && match.store.view.ending === "solved") return [share, review, onwards];
  return [onwards, review, onwards === harder ? next : share];
}
