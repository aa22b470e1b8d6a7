// A Fireball game as lines of text. Whatever is drawn is also said in words, for a screen reader.

import type {
  CommonEvent,
  FireballEvent,
  FireballScene,
  Fired,
  LessonEvent,
  LessonScene,
  PlayScene,
} from "@tinderbox/engine/play";
import { bouncePages } from "@tinderbox/engine/play";
import { BOARD_KEY, drawPictureScene, drawScene, PICTURE_KEY } from "./board.ts";
import { hintLines, oddsLines } from "./coach-lines.ts";
import { ascii } from "./converse.ts";

/** How a game or a lesson is told. */
export interface Narrator<Scene, Event> {
  playOf(scene: Scene): PlayScene;
  opening(scene: Scene): string[];
  linesOf(event: Event | CommonEvent, scene: Scene): string[];
}

export const present = (lines: readonly (string | null | undefined)[]): string[] =>
  lines.filter((line) => typeof line === "string");

const headingOf = ({ title, labels }: FireballScene | LessonScene): string =>
  `${title}: ${labels.join(", ")}.`;

export function positionLines({ board, words, shots, status }: PlayScene): string[] {
  return present([
    ...drawScene(board),
    words.posts,
    ...shots.map(({ text }) => ascii(text)),
    status && `${words.shots}. ${words.marks}`,
  ]);
}

export function bounceLines(): string[] {
  return bouncePages().flatMap(({ title, explanation, board, fired, caption }) => [
    "",
    `${title}. ${explanation}`,
    ...drawScene(board, fired.flight?.path),
    ascii(caption),
  ]);
}

function endLines({ board, ending }: PlayScene, notes: readonly (string | null)[], offer: string): string[] {
  if (ending === null) return [];
  const { flights, telltale, award, best, suggestion, verdict, par, proof } = ending;
  return present([
    ...drawScene(board),
    ...flights.map(ascii),
    telltale,
    ...notes,
    award,
    suggestion?.request ? `${suggestion.text} Type harder to start it.` : suggestion?.text,
    offer,
    verdict,
    best?.text,
    par,
    proof,
  ]);
}

const HIDE_BACK = "Hide one back for your friend: type hide and the cells for your posts.";

function gameEndLines(scene: FireballScene): string[] {
  const pages = scene.traits.hasShotsToFire ? "review, solution, proof" : "solution, proof";
  const canHideBack = scene.ending?.buttons.some(({ kind }) => kind === "hide-back");
  return endLines(
    scene,
    [scene.whyNotCounted, ...(scene.contest?.lines ?? []), canHideBack ? HIDE_BACK : null],
    `You can still type ${pages}, share, new or quit.`,
  );
}

function firedLines({ flight, isRepeat, fullText }: Fired, { board, ending, words }: PlayScene): string[] {
  const cost = ending === null ? ` (${isRepeat ? "already known, so free; " : ""}${words.shots})` : "";
  return [...(flight === null ? [] : drawScene(board, flight.path)), ascii(fullText) + cost];
}

function playLines(event: FireballEvent | CommonEvent, scene: PlayScene): string[] {
  switch (event.kind) {
    case "fired":
      return firedLines(event.fired, scene);
    case "marked":
      return event.wrongTry === null
        ? [scene.words.marks]
        : [scene.words.marks, event.wrongTry.description, ...drawPictureScene(event.wrongTry.board)];
    case "proof":
      return present([scene.ending?.proof]);
    case "hint":
      return hintLines(event, scene);
    case "details":
      return [ascii(event.text)];
    case "tried":
      return [`Not fired. Through your marks: ${ascii(event.text)}`];
    case "odds":
      return oddsLines(event.text, scene.board);
    case "par":
      return present([scene.ending?.par]);
    case "next":
    case "harder":
    case "hide-back":
      return [];
    default:
      return [event.speech];
  }
}

export const GAME_NARRATOR: Narrator<FireballScene, FireballEvent> = {
  playOf: (scene) => scene,
  opening(scene) {
    if (scene.ending !== null) return [headingOf(scene), ...gameEndLines(scene)];
    const { medalsText } = scene.status;
    const start = scene.can.fire
      ? "Try fire left-2, then mark C3, then check."
      : "The shots have been fired. Mark the posts that explain them all, as in mark C3.";
    return present([
      headingOf(scene),
      `${scene.goal} ${start} Type help for more.`,
      medalsText && `${medalsText} shots.`,
      ...(scene.contest?.lines ?? []),
      scene.scoring,
      scene.whyNotCounted,
      scene.isResumed ? "This game is as you left it. Type new for another." : null,
      ...positionLines(scene),
    ]);
  },
  linesOf: (event, scene) => (event.kind === "ended" ? gameEndLines(scene) : playLines(event, scene)),
};

const GO_ON = "Type next to go on.";
const KEYS = { watch: BOARD_KEY, example: PICTURE_KEY, choose: PICTURE_KEY, mark: null };

function promptOf({ isDone, page, askedAbout, play }: LessonScene): string {
  if (isDone) return GO_ON;
  if (page) return "Type next for the next page.";
  if (askedAbout)
    return `Type try and that cannon, as in try top-A, or try ${askedAbout} if it comes back. Or type hint, or next to skip this board.`;
  const move = play.can.fire
    ? "fire and a cannon's name"
    : "mark, maybe or empty and a cell's name, or paths";
  return `Type ${move}, or hint, or next to skip this board.`;
}

function taskLines(scene: LessonScene): string[] {
  const { task, page, plainText } = scene;
  return present([KEYS[task], page ? `${page.title}: ${plainText}` : plainText, promptOf(scene)]);
}

export const LESSON_NARRATOR: Narrator<LessonScene, LessonEvent> = {
  playOf: ({ play }) => play,
  opening: (scene) => [headingOf(scene), ...positionLines(scene.play), ...taskLines(scene)],
  linesOf(event, scene) {
    switch (event.kind) {
      case "lesson":
        // A ball that was watched has been drawn already.
        return [...(scene.task === "watch" ? [] : drawPictureScene(scene.play.board)), ...taskLines(scene)];
      case "ended":
        return endLines(scene.play, [], GO_ON);
      case "next-lesson":
        return [];
      default:
        return playLines(event, scene.play);
    }
  },
};
