// A Fireball game as lines of text. Whatever is drawn is also said in words, for a screen reader.

import type { CommonEvent, FireballEvent, FireballScene, FireballView, Fired } from "@tinderbox/engine/play";
import {
  counted,
  describeMarks,
  describeShot,
  describeShotsLeft,
  fly,
  HOW_TO_PLAY,
  listOf,
  previewOf,
  whatHappened,
} from "@tinderbox/engine/play";
import { describeFlight, drawScene } from "./board.ts";
import { hintLines, oddsLines } from "./coach-lines.ts";

function marksLine(view: FireballView): string {
  const { post, maybe, empty } = view.marks;
  return [
    `${describeMarks(view)}${post.length > 0 ? `: ${listOf(post)}` : ""}.`,
    ...(maybe.length > 0 ? [`Maybe: ${maybe.join(" ")}.`] : []),
    ...(empty.length > 0 ? [`Empty: ${empty.join(" ")}.`] : []),
  ].join(" ");
}

export function positionLines({ view, board, shotsText }: FireballScene): string[] {
  return [
    ...drawScene(board),
    ...(view.revealed === null ? [] : [`Posts: ${listOf(view.revealed.posts)}.`]),
    ...view.shots.map((shot) => describeShot(shot, "->")),
    `${shotsText}. ${marksLine(view)}`,
  ];
}

export function pathsLines(view: FireballView): string[] {
  const lines = view.shots.map(({ cannon, result }) => {
    const flight = previewOf(view, cannon);
    return `${describeFlight(flight)}: ${flight.result === result ? "explained" : `wrong, as it really ${whatHappened(result)}`}`;
  });
  return lines.length > 0 ? ["Through your posts and maybes:", ...lines] : ["Fire a cannon first."];
}

function endLines({ view: { revealed, shots }, board, ending, whyNotCounted }: FireballScene): string[] {
  const paths = revealed === null ? [] : shots.map(({ cannon }) => describeFlight(fly(revealed, cannon)));
  const notes = [
    ending?.telltale,
    whyNotCounted,
    "You can still type review, proof, share, new or quit.",
    ending?.verdict,
    ending?.par,
  ];
  return [...drawScene(board), ...paths, ...notes.filter((line) => typeof line === "string")];
}

export function openingLines(scene: FireballScene, isResumed: boolean): string[] {
  const { view, title, labels, whyNotCounted } = scene;
  const heading = `${title}: ${labels.join(", ")}.`;
  if (view.isOver) return [heading, ...endLines(scene)];
  return [
    heading,
    `Find ${counted(view.postCount, "post")}. Try fire left-2, then mark C3, then check. Type help for more.`,
    ...(view.score === null ? [] : [HOW_TO_PLAY.blackBox]),
    ...(whyNotCounted === null ? [] : [whyNotCounted]),
    ...(isResumed ? ["This game is as you left it. Type new for another."] : []),
    ...positionLines(scene),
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
      return [marksLine(view)];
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
      return [];
    default:
      return [event.speech];
  }
}
