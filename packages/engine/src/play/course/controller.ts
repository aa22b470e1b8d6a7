import { refuse } from "../../core/result.ts";
import type { Cannon } from "../../fireball/geometry.ts";
import type { Picture } from "../../fireball/reasoning/picture.ts";
import { knownShot } from "../../fireball/shots.ts";
import { faceOf } from "../../fireball/view.ts";
import type { CourseProgress } from "../../progress/course-progress.ts";
import type { BoardScene } from "../games/fireball/board-scene.ts";
import { boardScene } from "../games/fireball/board-scene.ts";
import type { FireballAction } from "../games/fireball/controller.ts";
import { FireballController } from "../games/fireball/controller.ts";
import type { FireballMatch } from "../games/fireball/definition.ts";
import { FIREBALL } from "../games/fireball/definition.ts";
import { sceneOfPicture } from "../games/fireball/picture-scene.ts";
import type { FireballScene } from "../games/fireball/scene.ts";
import { RIDDLE } from "../games/riddle/definition.ts";
import type { Run } from "../run.ts";
import type { Coach } from "../session/coach.ts";
import { stopAll } from "../session/controller.ts";
import { choiceOf, judgeChoice, pictureOfChoice, rightCannons } from "./choice.ts";
import { exampleOf } from "./examples.ts";
import type { Lesson } from "./lessons.ts";
import { allLessons } from "./lessons.ts";

function matchOf({ matches }: Run, lesson: Lesson): FireballMatch {
  return lesson.kind === "watch"
    ? matches.lesson(FIREBALL, { ...lesson.bounce.field, shotLimit: null, isFair: false, kind: "tutorial" })
    : matches.lesson(RIDDLE, lesson.riddle);
}

/** The cannon that finishes the lesson, where one does. */
function aimOf(lesson: Lesson): Cannon | undefined {
  if (lesson.kind === "watch") return lesson.bounce.cannon;
  return lesson.kind === "choose" ? rightCannons(lesson.riddle)[0] : undefined;
}

/** Said in the first lesson that shows each kind of marker. */
const MARKERS_EXPLAINED: Readonly<Record<string, string>> = {
  "straight-through": " The same number marks where it went in and where it came out.",
  "head-on": " Its cannon is marked to show that it came back.",
};

const NO_MARKS = refuse("no-marks", "There is nothing to mark on this board.");

/** A board of the course. It plays by the real rules, in a match that is never stored. */
export class LessonController extends FireballController {
  readonly #lesson: Lesson;
  readonly #course: CourseProgress;
  readonly #aim: Cannon | undefined;
  /** What an example or a choice is showing. */
  #picture: Picture | null = null;
  #isDone: boolean;
  #isHinted = false;

  constructor(run: Run, lesson: Lesson, coach: Coach) {
    super(matchOf(run, lesson), coach);
    this.#lesson = lesson;
    this.#course = run.course;
    this.#aim = aimOf(lesson);
    this.#isDone = lesson.kind === "example";
    if (lesson.kind === "example") this.#picture = exampleOf(lesson.chapter, lesson.riddle);
    if (lesson.kind === "choose") this.#picture = pictureOfChoice(choiceOf(lesson.riddle));
  }

  override connect(): () => void {
    const { store } = this.match;
    if (this.#isDone) this.#finish();
    return stopAll(
      store.subscribe(() => store.view.ending === "solved" && this.#finish()),
      super.connect(),
    );
  }

  get #following(): Lesson | undefined {
    return allLessons()[allLessons().indexOf(this.#lesson) + 1];
  }

  #text({ ending, wrongTry }: FireballScene): string {
    const lesson = this.#lesson;
    const caption = this.#picture?.caption;
    if (lesson.kind === "riddle") return ending?.verdict ?? wrongTry ?? lesson.text;
    if (lesson.kind === "watch")
      return this.#isDone ? `${lesson.bounce.explanation}${MARKERS_EXPLAINED[lesson.id] ?? ""}` : lesson.text;
    if (lesson.kind === "example") return `${lesson.text}\n\n${caption}`;
    if (this.#isDone) return `Solved! ${caption}`;
    const hint = this.#isHinted ? ` Follow ${this.#aim} with the post on each of them.` : "";
    return `${caption}${this.#picture?.paths.length ? "" : ` ${lesson.text}`}${hint}`;
  }

  protected override scene(): FireballScene {
    const scene = super.scene();
    const { kind, chapter, chapterTitle, title } = this.#lesson;
    const { view, can } = scene;
    const following = this.#following;
    const hasMarks = kind === "riddle";
    const lit = !this.#isDone && (kind === "watch" || this.#isHinted) ? this.#aim : undefined;
    const picture = this.#picture && { ...this.#picture, cannons: lit ? [lit] : this.#picture.cannons };
    const watched = (): BoardScene =>
      boardScene({
        ...view,
        faceOf: (cell) => faceOf(view, cell),
        paths: scene.board.paths,
        highlight: { cannons: lit ? [lit] : [] },
      });
    const board = hasMarks ? scene.board : picture ? sceneOfPicture(view, picture) : watched();
    return {
      ...scene,
      ...(!hasMarks && {
        board,
        boardPointingAt: () => board,
        can: {
          ...can,
          play: false,
          paths: false,
          odds: false,
          check: false,
          fire: kind !== "example",
          apply: this.#isHinted,
        },
      }),
      title: chapterTitle,
      labels: [`Chapter ${chapter}`, title],
      whyNotCounted: null,
      prompt: null,
      wrongTry: null,
      lesson: {
        text: this.#text(scene),
        isDone: this.#isDone,
        hasMarks,
        nextLabel:
          following === undefined
            ? "Finish the course"
            : following.chapter === chapter
              ? "Next board"
              : "Next chapter",
      },
    };
  }

  protected override perform(action: FireballAction): void {
    const aim = this.#aim;
    if (action.kind === "next")
      return this.emit({ kind: "next-lesson", id: this.#following?.id ?? null, speech: "" });
    if (this.#lesson.kind === "riddle") return super.perform(action);
    if (action.kind === "fire" || action.kind === "try") this.#choose(action.cannon);
    else if (action.kind === "apply" && aim !== undefined) this.#choose(aim);
    else if (action.kind === "hint") this.#isHinted = aim !== undefined;
    else if (action.kind !== "apply") return this.attempt(NO_MARKS);
    this.emit({ kind: "lesson", speech: this.scene().lesson?.text ?? "" });
  }

  #choose(cannon: Cannon): void {
    const lesson = this.#lesson;
    if (lesson.kind === "watch") {
      super.perform({ kind: "fire", cannon });
      if (knownShot(this.match.store.view.shots, lesson.bounce.cannon) !== null) this.#finish();
    } else if (lesson.kind === "choose" && !this.#isDone) {
      const { isRight, picture } = judgeChoice(lesson.riddle, choiceOf(lesson.riddle), cannon);
      this.#picture = picture;
      if (isRight) this.#finish();
    }
  }

  #finish(): void {
    this.#isDone = true;
    this.#course.add([this.#lesson.id]);
  }
}
