// Claims and a picture, made into a page. Its length is judged by what it claims, so that it holds in any language.

import { sum } from "../../core/numbers.ts";
import { nameCells } from "../reasoning/cell-names.ts";
import type { Claim } from "./claims.ts";
import type { CaptionedPicture, Picture } from "./picture.ts";
import { sentenceOf, type Voice } from "./sentences.ts";

/** A page before it is put into words. */
export interface Panel {
  readonly claims: readonly Claim[];
  readonly picture: Picture;
}

export const MOST_CLAIMS = 4;

/** How many cells or blocks of cells a full page can name. Each claim fewer makes room for two more. */
const MOST_NAMES = 3;

function namesIn(claim: Claim, size: number, voice: Voice): number {
  if ("facts" in claim) return claim.facts.posts.length + nameCells(size, claim.facts.empties).length;
  if (claim.kind === "goal") return claim.posts.length;
  if (voice !== "naming") return 0;
  if (claim.kind === "taken-empty") return claim.cells.length;
  return claim.kind === "sweep" ? nameCells(size, claim.cells).length : 0;
}

export function fitsAPage(claims: readonly Claim[], size: number, voice: Voice): boolean {
  const room = MOST_CLAIMS - claims.length;
  return room >= 0 && sum(claims.map((claim) => namesIn(claim, size, voice))) <= MOST_NAMES + 2 * room;
}

export function wordsOf(claims: readonly Claim[], size: number, voice: Voice): string {
  return claims.map((claim) => sentenceOf(claim, size, voice)).join(" ");
}

export function pageOfPanel(title: string, size: number, { claims, picture }: Panel): CaptionedPicture {
  return {
    title,
    text: wordsOf(claims, size, "pointing"),
    plainText: wordsOf(claims, size, fitsAPage(claims, size, "naming") ? "naming" : "brief"),
    picture: { ...picture, caption: wordsOf(claims, size, "naming") },
  };
}
