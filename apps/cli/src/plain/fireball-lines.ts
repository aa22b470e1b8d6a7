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
import { bouncePages, punctuationWords } from "@tinderbox/engine/play";
import { ruleLines } from "../signs.ts";
import { TYPED } from "../typed.ts";
import { plainWords } from "../words/plain.ts";
import { plainFireballWords } from "../words/plain-fireball.ts";
import { boardKey, drawPictureScene, drawScene, pictureKey } from "./board.ts";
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
  punctuationWords.sentence({
    text: punctuationWords.labelled({ label: title, text: labels.join(punctuationWords.comma()) }),
  });

/** A tangle's ends take less hearing in a list than as a shot each. */
function tangleLines({ shots, ending }: PlayScene): string[] {
  const ends = shots.filter(({ shot }) => shot.among);
  const cannons = ends.filter(({ marker }) => marker.kind === "loose").map(({ shot }) => shot.cannon);
  const joined = ends.flatMap(({ shot: { cannon }, marker: { kind, pair } }) => {
    const other = ends.find(({ marker }) => marker.kind === "exit" && marker.pair === pair);
    return kind === "entry" && other
      ? plainFireballWords.joinedEnds({ cannon, otherCannon: other.shot.cannon, isOver: ending !== null })
      : [];
  });
  return [...joined, ...(cannons.length > 0 ? [plainFireballWords.looseEnds({ cannons })] : [])];
}

export function positionLines(scene: PlayScene): string[] {
  const { board, words, shots, status } = scene;
  return present([
    ...drawScene(board),
    words.posts,
    words.mirrors,
    ...tangleLines(scene),
    ...shots.filter(({ shot }) => !shot.among).map(({ text }) => ascii(text)),
    status && punctuationWords.titled({ title: words.shots, text: words.marks }),
  ]);
}

export function bounceLines(): string[] {
  return bouncePages().flatMap(({ title, explanation, board, fired, caption }) => [
    "",
    punctuationWords.titled({ title, text: explanation }),
    ...drawScene(board, fired.flight?.path),
    ascii(caption),
  ]);
}

function endLines({ board, ending }: PlayScene, notes: readonly (string | null)[], offer: string): string[] {
  if (ending === null) return [];
  const { flights, keyIdea, telltale, award, best, suggestion, verdict, par, proof } = ending;
  return present([
    ...drawScene(board),
    ...flights.map(ascii),
    keyIdea,
    telltale,
    ...notes,
    award,
    suggestion?.request ? `${suggestion.text} ${plainFireballWords.offerHarder(TYPED)}` : suggestion?.text,
    offer,
    verdict,
    best?.text,
    par,
    proof,
  ]);
}

function gameEndLines(scene: FireballScene): string[] {
  // A twist, which has a rule of its own, has no proof.
  const afterRiddle = scene.rule === null ? plainFireballWords.afterRiddle : plainFireballWords.afterTwist;
  const canHideBack = scene.ending?.buttons.some(({ kind }) => kind === "hide-back");
  return endLines(
    scene,
    [
      scene.whyNotCounted,
      ...(scene.contest?.lines ?? []),
      canHideBack ? plainFireballWords.offerHideBack(TYPED) : null,
    ],
    scene.traits.hasShotsToFire ? plainFireballWords.afterGame(TYPED) : afterRiddle(TYPED),
  );
}

function firedLines({ flight, isRepeat, fullText }: Fired, { board, ending, words }: PlayScene): string[] {
  const shotsLeft = words.shots;
  const cost =
    ending === null ? ` (${isRepeat ? plainFireballWords.freeShot({ shotsLeft }) : shotsLeft})` : "";
  return [...(flight === null ? [] : drawScene(board, flight.path)), ascii(fullText) + cost];
}

function playLines(event: FireballEvent | CommonEvent, scene: PlayScene): string[] {
  switch (event.kind) {
    case "fired":
      return firedLines(event.fired, scene);
    case "marked":
      return event.wrongTry === null
        ? [scene.words.marks, ...(scene.ending ? [] : tangleLines(scene))]
        : [scene.words.marks, event.wrongTry.description, ...drawPictureScene(event.wrongTry.board)];
    case "proof":
      return present([scene.ending?.proof]);
    case "hint":
      return hintLines(event, scene);
    case "details":
      return [ascii(event.text)];
    case "tried":
      return [plainFireballWords.tried({ result: ascii(event.text) })];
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

const EXAMPLE = { ...TYPED, lane: "left-2", place: "C3" };

export const GAME_NARRATOR: Narrator<FireballScene, FireballEvent> = {
  playOf: (scene) => scene,
  opening(scene) {
    if (scene.ending !== null) return [headingOf(scene), ...gameEndLines(scene)];
    const { medalsText } = scene.status;
    const start = scene.can.fire
      ? plainFireballWords.firstMoves(EXAMPLE)
      : plainFireballWords.firstMarks(EXAMPLE);
    return present([
      headingOf(scene),
      `${scene.goal} ${start} ${plainWords.typeHelp(TYPED)}`,
      ...ruleLines(scene.rule, scene.board),
      scene.rule && plainFireballWords.ruleAgain(TYPED),
      medalsText && plainFireballWords.medalLimits({ limits: medalsText }),
      ...(scene.contest?.lines ?? []),
      scene.scoring,
      scene.whyNotCounted,
      scene.isResumed ? plainFireballWords.resumed(TYPED) : null,
      ...positionLines(scene),
    ]);
  },
  linesOf(event, scene) {
    if (event.kind === "ended") return gameEndLines(scene);
    return present([...playLines(event, scene), event.kind === "fired" ? event.why : null]);
  },
};

const KEYS = { watch: boardKey, example: pictureKey, choose: pictureKey, mark: null };

function promptOf({ isDone, page, askedAbout, play }: LessonScene): string {
  if (isDone) return plainFireballWords.goOn(TYPED);
  if (page) return plainFireballWords.nextPage(TYPED);
  if (askedAbout) return plainFireballWords.askWhereOut({ ...TYPED, example: "top-A", start: askedAbout });
  return play.can.fire ? plainFireballWords.askToFire(TYPED) : plainFireballWords.askToMark(TYPED);
}

function taskLines(scene: LessonScene): string[] {
  const { task, page, plainText, recap, play } = scene;
  const signs = ruleLines(play.words.rule, play.board).slice(1);
  return present([
    KEYS[task]?.(),
    ...signs,
    page ? punctuationWords.labelled({ label: page.title, text: plainText }) : plainText,
    recap,
    promptOf(scene),
  ]);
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
        return endLines(scene.play, [scene.recap], plainFireballWords.goOn(TYPED));
      case "next-lesson":
        return [];
      default:
        return playLines(event, scene.play);
    }
  },
};
