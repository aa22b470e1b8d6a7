// Claims and a picture, made into a page. Its length is judged by what it claims, so that it holds in any language.

import { sum } from "../../core/numbers.ts";
import type { Message } from "../../core/words.ts";
import { ideasMessages } from "../../words/ideas.ts";
import { twistIdeasMessages } from "../../words/twist-ideas.ts";
import type { Shot } from "../flight.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import { outcomeOf } from "../shots.ts";
import { type CaptionedPicture, captioned, type Picture } from "./picture.ts";

/** `pointing` is for beside the picture, and `naming` needs none. `brief` names only the cells that are settled. */
export type Voice = "pointing" | "naming" | "brief";

type Said = Message | readonly Message[];

/** One thing that a page says. A voice that is left out says it as `naming` does. */
export interface Claim {
  readonly naming: Said;
  readonly pointing?: Said;
  readonly brief?: Said;
  /** How many cells or blocks of cells it lists, unless it is said briefly. */
  readonly names?: number;
  /** The cells that it says are proved. */
  readonly settles?: Settled;
}

/** A page before it is put into words. */
export interface Panel {
  readonly claims: readonly Claim[];
  readonly picture: Picture;
}

export const MOST_CLAIMS = 4;

/** How many cells or blocks of cells a full page can name. Each claim fewer makes room for two more. */
const MOST_NAMES = 3;

export function fitsAPage(claims: readonly Claim[], voice: "naming" | "brief"): boolean {
  const room = MOST_CLAIMS - claims.length;
  const names = claims.map((claim) => (voice === "brief" && claim.brief ? 0 : (claim.names ?? 0)));
  return room >= 0 && sum(names) <= MOST_NAMES + 2 * room;
}

export function messagesIn(claims: readonly Claim[], voice: Voice): Message[] {
  return claims.flatMap((claim) => claim[voice] ?? claim.naming);
}

export function pageOfPanel(title: Message, { claims, picture }: Panel): CaptionedPicture {
  const text = messagesIn(claims, "pointing");
  const plainText = messagesIn(claims, fitsAPage(claims, "naming") ? "naming" : "brief");
  return captioned({ title, text, plainText, caption: messagesIn(claims, "naming") }, picture);
}

/** It names no exit that the player is not told. */
export function howItEnded(shot: Shot): Claim {
  const { cannon, turns, among } = shot;
  if (among !== undefined) return { naming: twistIdeasMessages.loose({ cannon }) };
  if (turns !== undefined) return { naming: twistIdeasMessages.counted({ cannon, turns }) };
  const values = { cannon, ...outcomeOf(shot) };
  return { naming: ideasMessages.ended(values), pointing: ideasMessages.endedShown(values) };
}
