import { type Message, type Piece, say, sayInPieces } from "../../core/words.ts";
import type { Board, Flight, Shot, ShotResult } from "../flight.ts";
import { fieldOf, fits, fly } from "../flight.ts";
import type { Cannon, Cell } from "../geometry.ts";
import type { Settled } from "../reasoning/knowledge.ts";

/** A ball's flight through some posts. It is the real one, by the rules. */
export interface PicturePath extends Flight {
  readonly posts: readonly Cell[];
  /** An `open` path stops where the ball might turn again, and its result means nothing. */
  readonly verdict: "fits" | "wrong" | "open";
}

/** The board with supposed posts, and the paths that they would give. */
export interface Picture {
  /** The picture in words. It can be followed without seeing it. */
  readonly caption: string;
  readonly cannons: readonly Cannon[];
  /** What is taken as settled. */
  readonly known: Settled;
  /** What is supposed throughout. */
  readonly supposed: Settled;
  /** The cells where the words try one more post. It fails in that role, but the cell may still hold one. */
  readonly tried: readonly Cell[];
  /** The posts that the picture is about. They stand out. */
  readonly found: readonly Cell[];
  /** Cells that the words point at, such as the lanes that a shot would sweep. They are shaded. */
  readonly shaded: readonly Cell[];
  readonly paths: readonly PicturePath[];
  /** The cells and cannons that the words beside it name. */
  readonly named?: readonly string[];
}

/** A page: one picture with at most three paths, and a few sentences. */
export interface CaptionedPicture {
  readonly title: string;
  /** For beside the picture. It points at it, and names few cells. */
  readonly text: string;
  /** The same text, with the names of cannons and cells set apart. */
  readonly pieces?: readonly Piece[];
  /** For plain mode and screen readers, where that differs: it names the cells and the cannons. */
  readonly plainText?: string;
  /** Counts and bits, for those who ask. */
  readonly details?: string;
  readonly picture: Picture;
  /** Every message in the words above and in the caption, as data. Pages that the coach makes have it. */
  readonly said?: readonly Message[];
}

/** A page before it is put into words. */
export interface PageMessages {
  readonly title: Message;
  readonly text: readonly Message[];
  readonly plainText?: readonly Message[];
  /** By default the plain text, or else the text. */
  readonly caption?: readonly Message[];
  readonly details?: readonly Message[];
}

export const NOTHING_SETTLED: Settled = { posts: [], empties: [] };

export function pictureOf(caption: string, parts: Partial<Picture> = {}): Picture {
  return {
    caption,
    cannons: [],
    known: NOTHING_SETTLED,
    supposed: NOTHING_SETTLED,
    tried: [],
    found: [],
    shaded: [],
    paths: [],
    ...parts,
  };
}

export function sayAll(messages: readonly Message[]): string {
  return messages.map(say).join(" ");
}

export function namesIn(pieces: readonly Piece[]): string[] {
  return pieces.flatMap(({ cannon, cell }) => cannon ?? cell ?? []);
}

export function captioned(messages: PageMessages, parts: Partial<Picture> = {}): CaptionedPicture {
  const { title, text, plainText, caption = plainText ?? text, details } = messages;
  const pieces = sayInPieces(text);
  return {
    title: say(title),
    text: pieces.map((piece) => piece.text).join(""),
    pieces,
    ...(plainText && { plainText: sayAll(plainText) }),
    ...(details && { details: sayAll(details) }),
    picture: { ...pictureOf("", parts), caption: sayAll(caption), named: namesIn(pieces) },
    said: [...new Set([title, ...text, ...(plainText ?? []), ...caption, ...(details ?? [])])],
  };
}

/** `wanted` is the result that the shot really had, if it has been fired. */
export function pathThrough(
  board: Board,
  posts: readonly Cell[],
  cannon: Cannon,
  wanted?: ShotResult,
): PicturePath {
  const flight = fly(fieldOf(board, posts), cannon);
  return { ...flight, posts, verdict: wanted === undefined || wanted === flight.result ? "fits" : "wrong" };
}

/** The shot's ball through these posts, judged by all that is told of it. */
export function pathOfShot(board: Board, posts: readonly Cell[], shot: Shot): PicturePath {
  const verdict = fits(fieldOf(board, posts), shot) ? "fits" : "wrong";
  return { ...pathThrough(board, posts, shot.cannon), verdict };
}
