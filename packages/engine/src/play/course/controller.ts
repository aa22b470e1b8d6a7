import { refuse } from "../../core/result.ts";
import type { Piece } from "../../core/words.ts";
import type { Cannon } from "../../fireball/geometry.ts";
import { courseLessonsWords } from "../../words/course-lessons.ts";
import type { FireballAction, FireballEvent } from "../games/fireball/controller.ts";
import { FireballController } from "../games/fireball/controller.ts";
import type { FireballMatch } from "../games/fireball/definition.ts";
import { FIREBALL } from "../games/fireball/definition.ts";
import type { PlayScene } from "../games/fireball/play-scene.ts";
import { gameOfRiddle } from "../games/twist/definition.ts";
import type { GameRequest } from "../open.ts";
import type { Run } from "../run.ts";
import type { Coach } from "../session/coach.ts";
import { type Answer, Controller, stopAll } from "../session/controller.ts";
import type { KeptHints } from "../session/kept-hints.ts";
import type { Exercise, Pages } from "./exercises.ts";
import { exerciseOf } from "./exercises.ts";
import type { Lesson } from "./lessons.ts";
import { partOf } from "./lessons.ts";
import { keepPlace, placeOf } from "./place.ts";
import { recapAfter } from "./recap.ts";

export interface LessonScene {
  readonly title: string;
  readonly labels: readonly string[];
  readonly task: Lesson["kind"];
  /** Over the text: the title of an example's page, or the key idea of a solved board. */
  readonly heading: string | null;
  /** What was learnt and what is next, once a chapter's last board is done. */
  readonly recap: string | null;
  /** What to do, or what has just been learned. */
  readonly text: string;
  readonly pieces: readonly Piece[] | undefined;
  /** The text for where the picture cannot be seen. */
  readonly plainText: string;
  /** The page of an example that is showing. */
  readonly page: { readonly title: string; readonly canGoBack: boolean } | null;
  /** While a ball's way is to be foretold, its cannon. Picking that says that it comes back. */
  readonly askedAbout: Cannon | null;
  readonly isDone: boolean;
  readonly nextLabel: string;
  /** A real game to try, once it is done. */
  readonly offer: { readonly text: string; readonly request: GameRequest } | null;
  readonly play: PlayScene;
}

export type LessonEvent =
  | FireballEvent
  /** A board with nothing to mark has something new to say. */
  | { readonly kind: "lesson"; readonly speech: string }
  /** The way on. Null after a part's last board. */
  | { readonly kind: "next-lesson"; readonly id: string | null; readonly speech: string };

const NO_MARKS = refuse("no-marks", courseLessonsWords.nothingToMark);

function matchOf({ matches, boards }: Run, lesson: Lesson): FireballMatch {
  if (lesson.kind === "watch")
    return matches.lesson(FIREBALL, {
      ...lesson.bounce.field,
      shotLimit: null,
      isFair: false,
      kind: "tutorial",
    });
  const log = lesson.kind === "mark" ? boards.read(lesson.marksId) : [];
  return matches.lesson(gameOfRiddle(lesson.riddle), lesson.riddle, log);
}

/** A board of the course. It holds a real game, which stays out of the history. */
export class LessonController extends Controller<FireballAction, LessonScene, LessonEvent> {
  readonly match: FireballMatch;

  readonly #run: Run;
  readonly #lesson: Lesson;
  readonly #following: Lesson | undefined;
  readonly #game: FireballController;
  readonly #exercise: Exercise;

  constructor(run: Run, lesson: Lesson, coach: Coach) {
    super();
    this.match = matchOf(run, lesson);
    this.#run = run;
    this.#lesson = lesson;
    this.#following = partOf(lesson)[partOf(lesson).indexOf(lesson) + 1];
    this.#game = new FireballController(this.match, coach);
    this.#exercise = exerciseOf(lesson, this.#game, (action) => this.#play(action));
  }

  override get isThinking(): boolean {
    return this.#game.isThinking;
  }

  override cancelThinking(): boolean {
    return this.#game.cancelThinking();
  }

  override absorbs(action: FireballAction | Answer): boolean {
    return this.#game.absorbs(action);
  }

  connect(): () => void {
    // Looking at a finished board again does not lose the player's place.
    if (!this.#isRecorded) keepPlace(this.#run, this.#lesson.id);
    this.#record();
    return stopAll(
      this.match.store.subscribe(() => {
        this.#record();
        this.#keepMarks();
      }),
      this.#game.onEvent((event) => this.emit(event)),
      this.#game.subscribe(this.changed),
      this.#game.connect(),
    );
  }

  override keepHint(kept: KeptHints): () => void {
    return this.#game.keepHint(kept);
  }

  protected scene(): LessonScene {
    const { kind, chapter, chapterTitle, title, offer } = this.#lesson;
    const isDone = this.#exercise.isDone();
    const { pages } = this.#exercise;
    const text = this.#exercise.text();
    const play = this.#exercise.scene();
    const onwards =
      this.#following?.chapter === chapter
        ? courseLessonsWords.nextBoard()
        : courseLessonsWords.nextChapter();
    return {
      title: chapterTitle(),
      labels: [
        courseLessonsWords.chapter({ chapter }),
        pages ? courseLessonsWords.page({ page: pages.at() + 1, count: pages.count }) : title(),
      ],
      task: kind,
      heading: pages?.current().title ?? (play.ending?.keyIdea ? play.ending.headline : null),
      recap: isDone ? recapAfter(this.#lesson, this.#following) : null,
      text,
      pieces: pages?.current().pieces,
      plainText: pages?.current().plainText ?? text,
      page: pages ? { title: pages.current().title, canGoBack: pages.at() > 0 } : null,
      askedAbout: this.#lesson.kind === "watch" && !isDone ? this.#lesson.bounce.cannon : null,
      isDone,
      nextLabel:
        pages && !isDone
          ? courseLessonsWords.nextPage()
          : this.#following
            ? onwards
            : courseLessonsWords.finish(),
      offer: isDone && offer ? { ...offer, text: offer.text() } : null,
      play,
    };
  }

  protected perform(action: FireballAction): void {
    const { cannons, pages } = this.#exercise;
    if (pages && action.kind === "hint-back") return this.#turn(pages, -1);
    if (pages && action.kind === "next" && !this.#exercise.isDone()) return this.#turn(pages, 1);
    if (action.kind === "next") return this.#goOn();
    if (cannons === null) return this.#play(action);
    if (action.kind === "fire" || action.kind === "try") cannons.choose(action.cannon);
    else if (action.kind === "hint") cannons.hint();
    else if (action.kind === "prove" || action.kind === "details") return this.#play(action);
    else if (action.kind !== "apply") return this.attempt(NO_MARKS);
    else if (cannons.aim !== undefined) cannons.choose(cannons.aim);
    this.#record();
    this.emit({ kind: "lesson", speech: this.#exercise.text() });
  }

  #turn(pages: Pages, by: 1 | -1): void {
    pages.turn(by);
    this.#record();
    const { text, plainText } = pages.current();
    this.emit({ kind: "lesson", speech: plainText ?? text });
  }

  get #isRecorded(): boolean {
    return this.#run.course.getSnapshot().includes(this.#lesson.id);
  }

  #record(): void {
    if (this.#exercise.isDone() && !this.#isRecorded) this.#run.course.add([this.#lesson.id]);
  }

  /** A board that has ended starts afresh the next time. */
  #keepMarks(): void {
    if (this.#lesson.kind !== "mark") return;
    const { store, logWords } = this.match;
    this.#run.boards.write(this.#lesson.marksId, store.view.isOver ? [] : logWords);
  }

  /** Hands an action to the game, and passes on what that tells or asks. */
  #play(action: FireballAction): void {
    const game = this.#game;
    game.dispatch(action);
    this.tell(game.notice);
    if (game.question) this.askUnless(false, game.question, () => game.dispatch({ kind: "confirm" }));
  }

  #goOn(): void {
    const onwards = this.#following ?? partOf(this.#lesson)[0];
    if (onwards && placeOf(this.#run) === this.#lesson.id) keepPlace(this.#run, onwards.id);
    this.emit({ kind: "next-lesson", id: this.#following?.id ?? null, speech: "" });
  }
}
