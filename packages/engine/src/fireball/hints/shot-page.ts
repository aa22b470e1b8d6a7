// A cannon's reason as a picture and a few words, for a hint and for the review.

import { formatNumber } from "../../core/language.ts";
import type { Message } from "../../core/words.ts";
import { shotAdviceMessages } from "../../words/shot-advice.ts";
import type { Cell } from "../geometry.ts";
import { columnLetter, facesColumn, pointOfCannon, sideOf } from "../geometry.ts";
import type { CaptionedPicture, PageMessages, Picture, PicturePath } from "../pictures/picture.ts";
import { captioned } from "../pictures/picture.ts";
import { isRange, type PostCount } from "../post-count.ts";
import { nameCells } from "../reasoning/cell-names.ts";
import { type Subject, YOU } from "../review/subject.ts";
import { outcomeOf } from "../shots.ts";
import { postValues } from "./hint-parts.ts";
import type { ShotReason } from "./shot-reason.ts";

interface Telling extends Pick<PageMessages, "text" | "plainText"> {
  readonly parts: Partial<Picture>;
}

type ReasonOf<Kind> = Extract<ShotReason, { kind: Kind }>;
type Sweep = Extract<ShotReason, { watched: unknown }>;

const MOST_CELLS_NAMED = 3;
const MOST_AREAS_NAMED = 2;

function drawn(...paths: PicturePath[]): Partial<Picture> {
  return { paths, supposed: { posts: [...new Set(paths.flatMap(({ posts }) => posts))], empties: [] } };
}

/** Null if that takes too many names. */
function nameAreas(size: number, cells: readonly Cell[]): string[] | null {
  const names = nameCells(size, cells);
  return names.length <= MOST_AREAS_NAMED ? names : null;
}

function tellTwoAnswers({ answers: [one, other] }: ReasonOf<"two-answers">): Telling {
  // A path drawn through the other answer's post would look like a mistake.
  const doCollide =
    one.path.path.some((cell) => other.ownPosts.includes(cell)) ||
    other.path.path.some((cell) => one.ownPosts.includes(cell));
  const shown = doCollide ? [one] : [one, other];
  return {
    text: [
      shotAdviceMessages.twoAnswers(),
      shotAdviceMessages.oneAnswer({ ...postValues(one.ownPosts), ...outcomeOf(one.path) }),
      other.ownPosts.length > 0
        ? shotAdviceMessages.otherAnswer({ posts: other.ownPosts, ...outcomeOf(other.path) })
        : shotAdviceMessages.answerWithout(outcomeOf(other.path)),
    ],
    parts: {
      ...drawn(...shown.map(({ path }) => path)),
      shaded: doCollide ? other.ownPosts : [],
    },
  };
}

/** Where one more post could hide, beside a picture that shades the places, and without one. */
export function whereItHides(size: number, places: readonly Cell[]): [pointing: Message, naming: Message] {
  const count = places.length;
  const pointing = shotAdviceMessages.fitsOnShaded({ count });
  if (count <= MOST_CELLS_NAMED) return [pointing, shotAdviceMessages.fitsOnCells({ cellChoices: places })];
  const areaChoices = nameAreas(size, places);
  return [
    pointing,
    areaChoices ? shotAdviceMessages.fitsInAreas({ areaChoices }) : shotAdviceMessages.fitsOnMany({ count }),
  ];
}

function tellHiding(
  size: number,
  { path, posts, places, checked }: ReasonOf<"hiding">,
  subject: Subject,
): Telling {
  const opening = shotAdviceMessages.mayBeOneMore(subject);
  const [pointing, naming] = whereItHides(size, places);
  const count = places.length;
  const all = checked.length === count ? shotAdviceMessages.checksAll({ count }) : null;
  return {
    text: [opening, pointing, all ?? shotAdviceMessages.checksSome({ checked: checked.length, count })],
    plainText: [
      opening,
      naming,
      all ?? shotAdviceMessages.checksSomeSuchAs({ checked: checked.length, cell: checked[0] as Cell }),
    ],
    parts: { paths: [path], known: { posts, empties: [] }, shaded: places },
  };
}

function tellMaybe({ maybe, path }: ReasonOf<"maybe">, subject: Subject): Telling {
  return {
    text: [
      shotAdviceMessages.testsMaybe({ ...subject, cell: maybe }),
      path.posts.length > 1
        ? shotAdviceMessages.ifMarksAreRight(outcomeOf(path))
        : shotAdviceMessages.ifMaybeIsPost(outcomeOf(path)),
    ],
    parts: { ...drawn(path), shaded: [maybe] },
  };
}

function tellNextDoor({ stopped, path }: ReasonOf<"next-door">): Telling {
  const opening = shotAdviceMessages.nextDoor({
    cannon: stopped.cannon,
    result: stopped.result === "hit" ? "hit" : "other",
  });
  const { exitCannon } = outcomeOf(path);
  return {
    text: [opening, shotAdviceMessages.shownPostExplains({ exitCannon })],
    plainText: [opening, shotAdviceMessages.namedPostExplains({ cell: path.posts[0] as Cell, exitCannon })],
    parts: drawn(stopped, path),
  };
}

function threeLanes(
  size: number,
  { cannon }: PicturePath,
): { lanes: "columns" | "other"; from: string; to: string } {
  const { column, row } = pointOfCannon(size, cannon);
  return facesColumn(sideOf(cannon))
    ? { lanes: "columns", from: columnLetter(column - 1), to: columnLetter(column + 1) }
    : { lanes: "other", from: `${row}`, to: `${row + 2}` };
}

function nameWatched(size: number, cells: readonly Cell[]): Message {
  const count = cells.length;
  if (count <= MOST_CELLS_NAMED) return shotAdviceMessages.watchesCells({ cells, count });
  const areaList = nameAreas(size, cells);
  return areaList ? shotAdviceMessages.watchesAreas({ areaList }) : shotAdviceMessages.watchesMany({ count });
}

function wordsOfSweep(size: number, { kind, path, watched }: Sweep): Omit<Telling, "parts"> {
  const watching = (route: Message) => ({
    text: [route, shotAdviceMessages.watchesShaded({ count: watched.length })],
    plainText: [route, nameWatched(size, watched)],
  });
  switch (kind) {
    case "first-shot":
      return { text: [shotAdviceMessages.threeLanes(threeLanes(size, path))] };
    case "new-lanes":
      return { text: [shotAdviceMessages.newLanes(threeLanes(size, path))] };
    case "inside-edge":
      return { text: [shotAdviceMessages.newLanes(threeLanes(size, path)), shotAdviceMessages.besideEdge()] };
    case "open-cells":
      return watching(shotAdviceMessages.goesStraight());
    case "past-post":
      return watching(shotAdviceMessages.meetsPosts(postValues(path.posts)));
    case "past-likely-post":
      return watching(shotAdviceMessages.meetsLikelyPosts(postValues(path.posts)));
  }
}

function tellSweep(size: number, reason: Sweep): Telling {
  const { kind, path, watched } = reason;
  // A straight line across the board would read as a forecast.
  const way = path.posts.length === 0 ? {} : drawn(path);
  return {
    ...wordsOfSweep(size, reason),
    parts: {
      ...(kind === "past-post" ? { paths: [path], known: { posts: path.posts, empties: [] } } : way),
      shaded: watched,
    },
  };
}

function tell(size: number, reason: ShotReason, subject: Subject): Telling {
  switch (reason.kind) {
    case "hiding":
      return tellHiding(size, reason, subject);
    case "maybe":
      return tellMaybe(reason, subject);
    case "two-answers":
      return tellTwoAnswers(reason);
    case "next-door":
      return tellNextDoor(reason);
    default:
      return tellSweep(size, reason);
  }
}

/** The text of `lead` ends by naming the cannon, or the shot, that the reason is about. */
export function pageOfShotReason(
  size: number,
  reason: ShotReason,
  lead: PageMessages,
  subject: Subject = YOU,
): CaptionedPicture {
  const { text, plainText = text, parts } = tell(size, reason, subject);
  const { cannon } = reason.kind === "two-answers" ? reason.answers[0].path : reason.path;
  return captioned(
    { ...lead, text: [...lead.text, ...text], plainText: [...lead.text, ...plainText] },
    { cannons: [cannon], ...parts },
  );
}

/** "2.4". Ruling out a last, unlikely post in fog is worth little, but not "0.0". */
export function writeBits(postCount: PostCount, bits: number): string {
  return formatNumber(bits, isRange(postCount) && bits > 0 && bits < 0.1 ? -Math.floor(Math.log10(bits)) : 1);
}

/** In fog the layouts are not equally likely, so a bit does not halve their number. */
export function explainBit(postCount: PostCount): Message {
  return isRange(postCount) ? shotAdviceMessages.bitInFog() : shotAdviceMessages.bitHalves();
}
