// Making a puzzle by hand.

import { replay } from "../../core/game.ts";
import { counted, listOf } from "../../core/phrases.ts";
import { refuse, unwrap } from "../../core/result.ts";
import type { Field, Shot } from "../../fireball/flight.ts";
import { fly } from "../../fireball/flight.ts";
import { fireballGame } from "../../fireball/game.ts";
import type { Cannon, Cell } from "../../fireball/geometry.ts";
import { cannonsOf, cellsOf, inReadingOrder } from "../../fireball/geometry.ts";
import { POST_COUNTS } from "../../fireball/levels.ts";
import type { FireballRequest } from "../../fireball/options.ts";
import type { FireballRulesName } from "../../fireball/rule-sets.ts";
import { knownShot } from "../../fireball/shots.ts";
import { findTwin } from "../../fireball/solver/twins.ts";
import type { RiddlePuzzle } from "../../fireball/state.ts";
import type { CellFace } from "../../fireball/view.ts";
import type { BoardScene } from "../games/fireball/board-scene.ts";
import { boardScene, truePaths } from "../games/fireball/board-scene.ts";
import type { Fired } from "../games/fireball/shooting.ts";
import { spokenShot } from "../games/fireball/wording.ts";
import type { Coach } from "../session/coach.ts";
import type { Notice } from "../session/controller.ts";
import { Controller, stopAll } from "../session/controller.ts";
import { PendingJob } from "../session/pending-job.ts";

export type EditorAction =
  | { readonly kind: "toggle"; readonly cell: Cell }
  | { readonly kind: "fire"; readonly cannon: Cannon }
  | { readonly kind: "resize"; readonly size: number }
  | { readonly kind: "limit"; readonly shotLimit: number | null }
  | { readonly kind: "make-riddle" | "clear-posts" | "clear-paths" | "undo" | "redo" };

export type EditorEvent = { readonly speech: string } & (
  | { readonly kind: "fired"; readonly fired: Fired }
  | { readonly kind: "changed" }
);

interface Draft {
  readonly size: number;
  /** With those that a smaller board has no room for, so that they return when it grows. */
  readonly posts: readonly Cell[];
  readonly shotLimit: number | null;
}

export interface EditorScene {
  readonly field: Field;
  readonly shotLimit: number | null;
  readonly board: BoardScene;
  /** Whether the puzzle is fair, and why not. */
  readonly verdict: Notice;
  /** The riddle that the player has asked for, once it is made. */
  readonly riddle: RiddlePuzzle | null;
  readonly can: Readonly<Record<"undo" | "redo" | "share" | "clearPaths", boolean>>;
}

const TOO_FULL = refuse("too-full", `A puzzle has at most ${counted(POST_COUNTS.max, "post")}.`);

export class EditorController extends Controller<EditorAction, EditorScene, EditorEvent> {
  readonly #rules: FireballRulesName;
  readonly #par: PendingJob<"par">;
  readonly #riddle: PendingJob<"madeRiddle">;
  readonly #past: Draft[] = [];
  #future: Draft[] = [];
  #draft: Draft;
  #cannons: readonly Cannon[] = [];
  #twin: readonly Cell[] | null = null;

  constructor({ setting: { rules, size, shotLimit }, layout = [] }: FireballRequest, coach: Coach) {
    super();
    this.#rules = rules;
    this.#draft = { size, posts: layout, shotLimit };
    this.#par = new PendingJob(coach, "par");
    this.#riddle = new PendingJob(coach, "madeRiddle");
  }

  get #field(): Field {
    const { size, posts } = this.#draft;
    return { rules: this.#rules, size, posts: posts.filter((post) => cellsOf(size).includes(post)) };
  }

  connect(): () => void {
    const stop = stopAll(this.watchJob(this.#par), this.watchJob(this.#riddle));
    this.#assess();
    this.changed();
    return stop;
  }

  protected scene(): EditorScene {
    const field = this.#field;
    const { size, posts } = field;
    const shots: Shot[] = [];
    for (const cannon of this.#riddle.answer?.given ?? this.#cannons)
      if (knownShot(shots, cannon) === null) shots.push(fly(field, cannon));
    const faceOf = (cell: Cell): CellFace =>
      posts.includes(cell) ? "post" : this.#twin?.includes(cell) ? "twin" : "blank";
    return {
      field,
      shotLimit: this.#draft.shotLimit,
      board: boardScene({ size, shots, faceOf, paths: truePaths(field, shots) }),
      verdict: this.#riddleVerdict() ?? this.#verdict(),
      riddle: this.#riddle.answer,
      can: {
        undo: this.#past.length > 0,
        redo: this.#future.length > 0,
        share: posts.length > 0,
        clearPaths: shots.length > 0,
      },
    };
  }

  protected perform(action: EditorAction): void {
    switch (action.kind) {
      case "toggle":
        return this.#toggle(action.cell);
      case "resize":
        return this.#edit({ size: action.size });
      case "limit":
        return this.#edit({ shotLimit: action.shotLimit });
      case "clear-posts":
        return this.#edit({ posts: [] });
      case "undo":
        return this.#step(this.#past, this.#future);
      case "redo":
        return this.#step(this.#future, this.#past);
      case "make-riddle":
        return this.#field.posts.length > 0 ? this.#riddle.ask(this.#field) : undefined;
      case "clear-paths":
        this.#riddle.clear();
        this.#cannons = [];
        return this.emit({ kind: "changed", speech: "" });
      case "fire": {
        const flight = fly(this.#field, action.cannon);
        const fired = { shot: flight, flight, isRepeat: false };
        this.#cannons = [...this.#cannons, action.cannon];
        return this.emit({ kind: "fired", fired, speech: spokenShot(fired) });
      }
    }
  }

  #toggle(cell: Cell): void {
    const [all, shown] = [this.#draft.posts, this.#field.posts];
    if (all.includes(cell)) return this.#edit({ posts: all.filter((post) => post !== cell) });
    if (shown.length === POST_COUNTS.max) return this.attempt(TOO_FULL);
    this.#edit({ posts: inReadingOrder([...(all.length < POST_COUNTS.max ? all : shown), cell]) });
  }

  #edit(changes: Partial<Draft>): void {
    this.#future = [{ ...this.#draft, ...changes }];
    this.#step(this.#future, this.#past);
  }

  #step(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (draft === undefined) return;
    to.push(this.#draft);
    this.#draft = draft;
    this.#cannons = this.#cannons.filter((cannon) => cannonsOf(draft.size).includes(cannon));
    this.#assess();
    this.emit({ kind: "changed", speech: "" });
  }

  #assess(): void {
    const field = this.#field;
    const { shotLimit } = this.#draft;
    this.#riddle.clear();
    this.#twin = field.posts.length > 0 ? findTwin(field) : null;
    if (field.posts.length === 0 || shotLimit === null) return this.#par.clear();
    const puzzle = { ...field, shotLimit, isFair: false, kind: "standard" } as const;
    this.#par.ask(fireballGame.view(unwrap(replay(fireballGame, puzzle, [{ kind: "give-up" }]))));
  }

  #riddleVerdict(): Notice | null {
    const { answer, wait, isThinking } = this.#riddle;
    if (answer !== null)
      return {
        tone: "good",
        text: `It makes a riddle with these ${counted(answer.given.length, "shot")}. Its grade is ${answer.grade}.`,
      };
    return wait === null ? null : { text: wait, tone: isThinking ? undefined : "bad" };
  }

  #verdict(): Notice {
    const { shotLimit } = this.#draft;
    const par = this.#par.answer;
    if (this.#field.posts.length === 0)
      return {
        text: `Choose cells to place up to ${counted(POST_COUNTS.max, "post")}. Fire any cannon to see its path.`,
      };
    if (this.#twin !== null)
      return {
        tone: "bad",
        text: `It has a twin: posts on ${listOf(this.#twin)} give the same result for every cannon, so they would win too.`,
      };
    if (shotLimit === null) return { tone: "good", text: "Fair: no other layout gives the same results." };
    if (this.#par.isThinking)
      return { text: "It has one answer. The coach is counting the shots that it needs…" };
    if (par === null)
      return {
        text: `It has one answer, but the coach could not tell whether ${shotLimit} shots are enough.`,
      };
    return par > shotLimit
      ? {
          tone: "bad",
          text: `Too few shots: it has one answer, but the coach needs ${counted(par, "shot")} to be sure of it, and you allow ${shotLimit}.`,
        }
      : {
          tone: "good",
          text: `Fair: it has one answer, and the coach needs ${counted(par, "shot")} of the ${shotLimit} that you allow.`,
        };
  }
}
