import { type Message, say } from "../../core/words.ts";
import { hintsMessages } from "../../words/hints.ts";
import type { Field, Shot } from "../flight.ts";
import { contradicted, fieldOf, fly } from "../flight.ts";
import type { Cannon, Cell } from "../geometry.ts";
import type { CaptionedPicture, PageMessages, Picture } from "../pictures/picture.ts";
import { captioned } from "../pictures/picture.ts";
import type { StepPage } from "../reasoning/pages.ts";
import { endsOf } from "../shots.ts";
import type { Position } from "../solver/count.ts";
import { cellOfSpot, spotOf } from "../solver/lines.ts";
import type { Meter } from "../solver/meter.ts";
import { cluesOf } from "../solver/search.ts";
import { findLayout } from "../solver/witness.ts";
import { type FireballView, theoryField } from "../view.ts";

/** What a hint tells the player to do. */
export interface HintMoves {
  readonly posts: readonly Cell[];
  readonly maybes: readonly Cell[];
  readonly empties: readonly Cell[];
  readonly cannon: Cannon | null;
}

export const NO_MOVES: HintMoves = { posts: [], maybes: [], empties: [], cannon: null };

/** A page of a hint or of a proof. */
export interface CoachPage extends CaptionedPicture {
  /** What does just what this page shows. Null if it only asks, or settles nothing yet. */
  readonly moves: HintMoves | null;
}

export interface HintPage extends CoachPage {
  /**
   * `look` says where to look, and `way` asks the question that leads in. Neither gives a post away.
   * `why` shows the reason. `do` is the one page of a hint that has no idea to show.
   */
  readonly stage: "look" | "way" | "why" | "do";
}

/** A hint asks before it tells. Its own moves are those of all its pages. It never uses the promise that the puzzle is fair. */
export interface Hint extends HintMoves {
  /**
   * `idea` is the simplest explanation of a few shots, and `steps` a proof. `certain` turns a maybe into a post.
   * `count` is what only counting the layouts shows. `answer` is a layout that is sure to win, and `guess`
   * one that merely fits.
   */
  readonly kind: "wrong-mark" | "idea" | "steps" | "certain" | "shot" | "count" | "answer" | "guess";
  readonly pages: readonly HintPage[];
  /** The posts that the job `proof` can prove by steps. Empty if there is no proof to ask for. */
  readonly provable: readonly Cell[];
  /** Whether that proof is short enough to offer on a screen. */
  readonly hasShortProof: boolean;
  /** The reason and the conclusion in one, in words that need no picture. */
  readonly text: string;
}

/** If no page has moves of its own, the last one carries them all. */
export function hintFrom(kind: Hint["kind"], told: readonly HintPage[], some: Partial<HintMoves>): Hint {
  const moves = { ...NO_MOVES, ...some };
  const last = { ...(told.at(-1) as HintPage), moves };
  const pages = told.some((page) => page.moves !== null) ? told : told.with(-1, last);
  const text = pages
    .filter(({ stage }) => stage === "why" || stage === "do")
    .map((page) => page.plainText ?? page.text)
    .join(" ");
  return { kind, pages, provable: [], hasShortProof: false, text, ...moves };
}

export function pageOf(stage: HintPage["stage"], messages: PageMessages, parts?: Partial<Picture>): HintPage {
  return { ...captioned(messages, parts), stage, moves: null };
}

export function doPage(text: readonly Message[], parts?: Partial<Picture>): HintPage {
  return pageOf("do", { title: hintsMessages.whatToDo(), text }, parts);
}

export function pageOfStep({ settles, ...page }: StepPage): CoachPage {
  return { ...page, moves: settles && { ...NO_MOVES, ...settles } };
}

/** On a screen the page's button says what to mark, so only the plain text has to `ask` for it. */
export function withMoves(page: CaptionedPicture, moves: Partial<HintMoves>, ask: Message): HintPage {
  return {
    ...page,
    plainText: `${page.plainText ?? page.text} ${say(ask)}`,
    said: [...(page.said ?? []), ask],
    stage: "why",
    moves: { ...NO_MOVES, ...moves },
  };
}

/** `more` follows the shots, or stands alone if there are none. */
export function lookAtShots(view: FireballView, shots: readonly Shot[], more: Message): HintPage {
  const title = hintsMessages.whereToLook();
  if (shots.length === 0) return pageOf("look", { title, text: [more] });
  const cannons = shots.map(({ cannon }) => cannon);
  const wrong = contradicted(theoryField(view), shots);
  const ticked = cannons.filter((each) => !wrong.some(({ cannon }) => cannon === each));
  const doubt = ticked.length > 0 ? [hintsMessages.notProved({ cannons: ticked, count: ticked.length })] : [];
  const text = [hintsMessages.lookAtShown({ count: shots.length }), more, ...doubt];
  const plainText = text.with(0, hintsMessages.lookAtNamed({ cannons }));
  return pageOf("look", { title, text, plainText }, { cannons: endsOf(shots) });
}

/** The values of a message that names some posts. */
export function postValues(posts: readonly Cell[]): { posts: readonly Cell[]; count: number } {
  return { posts, count: posts.length };
}

/** The posts that the ball of `cannon` meets on its way. */
export function postsMet(field: Field, cannon: Cannon): Cell[] {
  const { posts } = field;
  const way = (some: readonly Cell[]): string => JSON.stringify(fly(fieldOf(field, some), cannon));
  const whole = way(posts);
  return posts.reduce<Cell[]>(
    (kept, post) => {
      const rest = kept.filter((other) => other !== post);
      return way(rest) === whole ? rest : kept;
    },
    [...posts],
  );
}

/** Some layout that fits the shots, with a post on `cell` if one is given. */
export function someLayout(position: Position, meter: Meter, cell?: Cell): Cell[] | null {
  const assumed = cell === undefined ? undefined : { spot: spotOf(cell), hasPost: true };
  return (
    findLayout(position, cluesOf(position.size, position.shots), meter, assumed)?.map(cellOfSpot) ?? null
  );
}
