// A Fireball game as lines of text. Whatever is drawn is also said in words, for a screen reader.

import type { CommonEvent, FireballEvent, FireballScene, FireballView, Fired } from "@tinderbox/engine/play";
import {
  counted,
  describeMarks,
  describeMedalLimits,
  describeShot,
  describeShotsLeft,
  fly,
  HOW_TO_PLAY,
  listOf,
  previewOf,
  whatHappened,
  wrongTryOf,
} from "@tinderbox/engine/play";
import { contestLines } from "../pages.ts";
import { BOARD_KEY, describeFlight, drawPicture, drawScene, PICTURE_KEY } from "./board.ts";
import { hintLines, oddsLines } from "./coach-lines.ts";

function marksLine(view: FireballView): string {
  const { post, maybe, empty } = view.marks;
  return [
    `${describeMarks(view)}${post.length > 0 ? `: ${listOf(post)}` : ""}.`,
    ...(maybe.length > 0 ? [`Maybe: ${maybe.join(" ")}.`] : []),
    ...(empty.length > 0 ? [`Empty: ${empty.join(" ")}.`] : []),
  ].join(" ");
}

export function positionLines({ view, board, shotsText, lesson }: FireballScene): string[] {
  return [
    ...drawScene(board),
    ...(view.revealed === null ? [] : [`Posts: ${listOf(view.revealed.posts)}.`]),
    ...view.shots.map((shot) => describeShot(shot, "->")),
    ...(lesson?.hasMarks === false ? [] : [`${shotsText}. ${marksLine(view)}`]),
  ];
}

export function pathsLines(view: FireballView): string[] {
  const lines = view.shots.map(({ cannon, result }) => {
    const flight = previewOf(view, cannon);
    return `${describeFlight(flight)}: ${flight.result === result ? "explained" : `wrong, as it really ${whatHappened(result)}`}`;
  });
  return lines.length > 0 ? ["Through your posts and maybes:", ...lines] : ["Fire a cannon first."];
}

function endLines({
  view: { revealed, shots, kind },
  board,
  ending,
  whyNotCounted,
  contest,
  lesson,
}: FireballScene): string[] {
  const paths = revealed === null ? [] : shots.map(({ cannon }) => describeFlight(fly(revealed, cannon)));
  const offer = `You can still type ${kind === "riddle" ? "solution" : "review, proof"}, share, new or quit.`;
  const notes = [
    ending?.telltale,
    whyNotCounted,
    ...contestLines(contest),
    ending?.award,
    ending?.suggestion?.text,
    lesson ? "Type next to go on." : offer,
    ending?.verdict,
    ending?.par,
    ending?.proof,
  ];
  return [...drawScene(board), ...paths, ...notes.filter((line) => typeof line === "string")];
}

function lessonLines({ lesson, can, view }: FireballScene): string[] {
  if (lesson === null) return [];
  const offer = lesson.isDone
    ? "Type next to go on."
    : `Type ${can.fire ? "fire and a cannon's name" : "mark, maybe or empty and a cell's name, or paths"}, or hint, or next to skip this board.`;
  const key = lesson.hasMarks ? [] : [view.kind === "riddle" ? PICTURE_KEY : BOARD_KEY];
  return [...key, lesson.text, offer];
}

export function openingLines(scene: FireballScene, isResumed: boolean): string[] {
  const { view, title, labels, whyNotCounted } = scene;
  const heading = `${title}: ${labels.join(", ")}.`;
  if (view.isOver) return [heading, ...endLines(scene)];
  if (scene.lesson !== null) return [heading, ...positionLines(scene), ...lessonLines(scene)];
  const start = scene.can.fire
    ? "Try fire left-2, then mark C3, then check."
    : "The shots have been fired. Mark the posts that explain them all, as in mark C3.";
  return [
    heading,
    `Find ${counted(view.postCount, "post")}. ${start} Type help for more.`,
    ...(scene.medalLimits ? [`${describeMedalLimits(scene.medalLimits)} shots.`] : []),
    ...contestLines(scene.contest),
    ...(view.score === null ? [] : [HOW_TO_PLAY.blackBox]),
    ...(whyNotCounted === null ? [] : [whyNotCounted]),
    ...(isResumed ? ["This game is as you left it. Type new for another."] : []),
    ...positionLines(scene),
  ];
}

function wrongTryLines(view: FireballView): string[] {
  const picture = wrongTryOf(view);
  if (picture === null) return [];
  return [
    picture.caption,
    ...drawPicture(view, { ...picture, known: { posts: view.marks.post, empties: [] } }),
  ];
}

function firedLines(
  { shot, flight, isRepeat }: Fired,
  view: FireballView,
  scene: () => FireballScene,
): string[] {
  const cost = view.isOver
    ? ""
    : ` (${isRepeat ? "already known, so free; " : ""}${describeShotsLeft(view)})`;
  return flight === null
    ? [describeShot(shot, "->") + cost]
    : [...drawScene(scene().board, flight.path), describeFlight(flight) + cost];
}

export function eventLines(
  event: FireballEvent | CommonEvent,
  view: FireballView,
  scene: () => FireballScene,
): string[] {
  switch (event.kind) {
    case "fired":
      return firedLines(event.fired, view, scene);
    case "marked":
      return [marksLine(view), ...wrongTryLines(view)];
    case "lesson":
      return [...(view.kind === "riddle" ? drawScene(scene().board) : []), ...lessonLines(scene())];
    case "proof":
      return [scene().ending?.proof ?? ""];
    case "hint":
      return hintLines(event.pages, event.isWhole, scene().can.apply);
    case "tried":
      return [`Not fired. Through your marks: ${describeFlight(event.flight)}`];
    case "odds":
      return oddsLines(event.odds, view);
    case "ended":
      return endLines(scene());
    case "par":
      return [scene().ending?.par ?? ""];
    case "next":
    case "next-lesson":
      return [];
    default:
      return [event.speech];
  }
}
