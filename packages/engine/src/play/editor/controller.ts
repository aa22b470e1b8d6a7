// Making a puzzle by hand.

import { replay } from "../../core/game.ts";
import { range } from "../../core/numbers.ts";
import { refuse, unwrap } from "../../core/result.ts";
import type { Shot } from "../../fireball/flight.ts";
import { fly } from "../../fireball/flight.ts";
import { fireballGame } from "../../fireball/game.ts";
import type { Cannon, Cell } from "../../fireball/geometry.ts";
import { cannonsOf, cellsOf, inReadingOrder } from "../../fireball/geometry.ts";
import { LEVELS, POST_COUNTS, SIZES } from "../../fireball/levels.ts";
import { type FireballRequest, parseFireballOptions } from "../../fireball/options.ts";
import {
  allowsPosts,
  type HiddenField,
  isRange,
  mostPosts,
  type PostCount,
  postsBetween,
  rangeOf,
} from "../../fireball/post-count.ts";
import type { FireballRulesName } from "../../fireball/rule-sets.ts";
import { FIREBALL_RULES } from "../../fireball/rule-sets.ts";
import { knownShot } from "../../fireball/shots.ts";
import { findTwin } from "../../fireball/solver/twins.ts";
import type { CellFace } from "../../fireball/view.ts";
import type { SavedGames } from "../../saves/saved-games.ts";
import type { Sharing } from "../../sharing/sharing.ts";
import { codesWords } from "../../words/codes.ts";
import { editorWords } from "../../words/editor.ts";
import type { BoardScene } from "../games/fireball/board-scene.ts";
import { boardScene, truePaths } from "../games/fireball/board-scene.ts";
import type { Fired } from "../games/fireball/shooting.ts";
import { firedOf } from "../games/fireball/shooting.ts";
import { spokenShot } from "../games/fireball/wording.ts";
import { type PaperRiddle, paperOfRiddle } from "../print/paper.ts";
import type { Coach } from "../session/coach.ts";
import type { Notice } from "../session/controller.ts";
import { Controller, stopAll } from "../session/controller.ts";
import { PendingJob } from "../session/pending-job.ts";
import { type Draft, keepDraft, readDraft } from "./draft.ts";
import { askForPosts, type Reply } from "./hide-back.ts";
import { noteOwnRiddle, shareOwnLayout, sharingOfRiddle } from "./puzzle-codes.ts";

export type EditorAction =
  | { readonly kind: "toggle"; readonly cell: Cell }
  | { readonly kind: "fire"; readonly cannon: Cannon }
  | { readonly kind: "resize"; readonly size: number }
  | { readonly kind: "limit"; readonly shotLimit: number | null }
  | { readonly kind: "make-riddle" | "clear-posts" | "clear-paths" | "undo" | "redo" }
  | { readonly kind: "share" | "close-sharing" | "print" };

export type EditorEvent = { readonly speech: string } & (
  | { readonly kind: "fired"; readonly fired: Fired }
  | { readonly kind: "changed" }
);

export interface EditorStart {
  /** Posts, or a board other than the usual one, take the place of the stored draft. Undo brings that back. */
  readonly request: FireballRequest;
  readonly saves: SavedGames;
  /** With one, the player is hiding one back: the request's setting is kept, and the reply goes with the code. */
  readonly reply?: Reply;
}

export interface EditorScene {
  readonly title: string;
  readonly subtitle: string;
  readonly size: number;
  readonly sizes: readonly number[];
  readonly shotLimit: number | null;
  readonly shotLimits: readonly number[];
  readonly board: BoardScene;
  /** Whether the puzzle is fair, and why not. */
  readonly verdict: Notice;
  /** Whether the riddle that the player has asked for is made. */
  readonly isRiddle: boolean;
  /** That riddle, to print. */
  readonly paper: PaperRiddle | null;
  /** Null unless the player is sharing it. */
  readonly sharing: Sharing | null;
  /** `changeKind` covers the size, the shots and making a riddle. */
  readonly can: Readonly<
    Record<"undo" | "redo" | "share" | "clearPosts" | "clearPaths" | "limitShots" | "changeKind", boolean>
  >;
}

const KIND_IS_KEPT = refuse("kind-is-kept", editorWords.kindIsKept);

export class EditorController extends Controller<EditorAction, EditorScene, EditorEvent> {
  readonly #saves: SavedGames;
  readonly #rules: FireballRulesName;
  readonly #reply: Reply | undefined;
  /** How many posts the puzzle may have. */
  readonly #postCount: PostCount;
  readonly #par: PendingJob<"par">;
  readonly #riddle: PendingJob<"madeRiddle">;
  readonly #draftName: string;
  readonly #past: Draft[] = [];
  #future: Draft[] = [];
  #draft: Draft;
  #sharing: Sharing | null = null;
  #cannons: readonly Cannon[] = [];
  #twin: readonly Cell[] | null = null;

  constructor({ request: { setting, layout = [] }, saves, reply }: EditorStart, coach: Coach) {
    super();
    const { rules, size, shotLimit } = setting;
    this.#saves = saves;
    this.#rules = rules;
    this.#reply = reply;
    this.#postCount = reply ? setting.postCount : postsBetween(POST_COUNTS.min, POST_COUNTS.max);
    this.#draftName = reply?.gameId ?? rules;
    const stored = readDraft(saves.storage, this.#draftName);
    const usual = reply ? setting : unwrap(parseFireballOptions({ rules })).setting;
    const isAsked = layout.length > 0 || size !== usual.size || shotLimit !== usual.shotLimit;
    this.#draft = (!isAsked && stored) || {
      size,
      posts: inReadingOrder(layout),
      shotLimit,
      wantsRiddle: false,
    };
    if (isAsked && stored) this.#past.push(stored);
    this.#par = new PendingJob(coach, "par");
    this.#riddle = new PendingJob(coach, "madeRiddle");
  }

  get #field(): HiddenField {
    const { size, posts } = this.#draft;
    const shown = posts.filter((post) => cellsOf(size).includes(post));
    return { rules: this.#rules, size, posts: shown, ...(this.#reply && rangeOf(this.#postCount)) };
  }

  get #isWhole(): boolean {
    return allowsPosts(this.#postCount, this.#field.posts.length);
  }

  get #canShare(): boolean {
    return this.#isWhole && !this.#riddle.isThinking;
  }

  connect(): () => void {
    const stop = stopAll(this.watchJob(this.#par), this.watchJob(this.#riddle));
    this.#adopt(this.#draft);
    this.changed();
    return stop;
  }

  protected scene(): EditorScene {
    const field = this.#field;
    const { rules, size, posts } = field;
    const { shotLimit } = this.#draft;
    const usualLimits = Object.values(LEVELS).flatMap((level) =>
      isRange(level.postCount) ? [] : level.shotLimit,
    );
    const shots: Shot[] = [];
    for (const cannon of this.#riddle.answer?.given ?? this.#cannons)
      if (knownShot(shots, cannon) === null) shots.push(fly(field, cannon));
    const faceOf = (cell: Cell): CellFace =>
      posts.includes(cell) ? "post" : this.#twin?.includes(cell) ? "twin" : "blank";
    return {
      title: this.#reply ? editorWords.hideBackTitle() : editorWords.title(),
      subtitle: editorWords.subtitle({ size, count: posts.length }),
      size,
      sizes: range(SIZES.min, SIZES.max),
      shotLimit,
      shotLimits: [...new Set([...usualLimits, ...(shotLimit === null ? [] : [shotLimit])])],
      board: boardScene({ board: field, shots, faceOf, paths: truePaths(field, shots) }),
      verdict: this.#riddleVerdict() ?? this.#verdict(),
      isRiddle: this.#riddle.answer !== null,
      paper: this.#riddle.answer && paperOfRiddle(this.#riddle.answer),
      sharing: this.#sharing,
      can: {
        undo: this.#past.length > 0,
        redo: this.#future.length > 0,
        share: this.#canShare,
        clearPosts: posts.length > 0,
        changeKind: this.#reply === undefined,
        clearPaths: shots.length > 0,
        limitShots: !FIREBALL_RULES[rules].isScored,
      },
    };
  }

  protected perform(action: EditorAction): void {
    if (this.#reply && ["resize", "limit", "make-riddle"].includes(action.kind))
      return this.attempt(KIND_IS_KEPT);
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
        return this.#adopt({ ...this.#draft, wantsRiddle: this.#isWhole });
      case "share":
        return this.#share();
      case "print":
        if (this.#riddle.answer) noteOwnRiddle(this.#saves, this.#riddle.answer);
        return;
      case "close-sharing":
        this.#sharing = null;
        return;
      case "clear-paths":
        if (this.#draft.wantsRiddle) this.#adopt({ ...this.#draft, wantsRiddle: false });
        this.#cannons = [];
        return this.emit({ kind: "changed", speech: "" });
      case "fire": {
        const flight = fly(this.#field, action.cannon);
        const fired = firedOf(this.#field.size, flight, flight);
        this.#cannons = [...this.#cannons, action.cannon];
        return this.emit({ kind: "fired", fired, speech: spokenShot(fired) });
      }
    }
  }

  #share(): void {
    if (!this.#canShare) return;
    const riddle = this.#riddle.answer;
    if (riddle) noteOwnRiddle(this.#saves, riddle);
    const sharing = riddle
      ? sharingOfRiddle(riddle)
      : shareOwnLayout(this.#saves, this.#field, this.#draft.shotLimit, this.#reply);
    const { size, posts, postRange } = this.#field;
    const count = posts.length;
    const layout = postRange ? codesWords.madeFog({ size }) : codesWords.madePuzzle({ size, count });
    const result = [riddle ? codesWords.madeRiddle({ count }) : layout];
    this.#sharing = this.#reply ? sharing : { ...sharing, label: codesWords.puzzleLabel(), result };
  }

  #toggle(cell: Cell): void {
    const [all, shown] = [this.#draft.posts, this.#field.posts];
    if (all.includes(cell)) return this.#edit({ posts: all.filter((post) => post !== cell) });
    const most = mostPosts(this.#postCount);
    if (shown.length >= most) {
      const rule = this.#reply
        ? editorWords.allHidden({ count: shown.length })
        : editorWords.tooManyPosts({ most });
      return this.attempt(refuse("too-full", rule));
    }
    this.#edit({ posts: inReadingOrder([...(all.length < POST_COUNTS.max ? all : shown), cell]) });
  }

  #edit(changes: Partial<Draft>): void {
    this.#future = [{ ...this.#draft, ...changes, wantsRiddle: false }];
    this.#step(this.#future, this.#past);
  }

  #step(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (draft === undefined) return;
    to.push(this.#draft);
    this.#cannons = this.#cannons.filter((cannon) => cannonsOf(draft.size).includes(cannon));
    this.#adopt(draft);
    this.emit({ kind: "changed", speech: "" });
  }

  /** Stores the draft, and asks the coach about it. */
  #adopt(draft: Draft): void {
    this.#draft = draft;
    keepDraft(this.#saves.storage, this.#draftName, draft);
    const field = this.#field;
    const { shotLimit, wantsRiddle } = draft;
    if (wantsRiddle) this.#riddle.ask(field);
    else this.#riddle.clear();
    this.#twin = this.#isWhole ? findTwin(field) : null;
    if (!this.#isWhole || shotLimit === null || wantsRiddle) return this.#par.clear();
    const puzzle = { ...field, shotLimit, isFair: false, kind: "standard" } as const;
    this.#par.ask(fireballGame.view(unwrap(replay(fireballGame, puzzle, [{ kind: "give-up" }]))));
  }

  #riddleVerdict(): Notice | null {
    const { answer, wait, isThinking } = this.#riddle;
    if (answer !== null)
      return {
        tone: "good",
        text: editorWords.riddleMade({ count: answer.given.length, grade: answer.grade ?? "other" }),
      };
    return wait === null ? null : { text: wait, tone: isThinking ? undefined : "bad" };
  }

  #verdict(): Notice {
    const { shotLimit } = this.#draft;
    const par = this.#par.answer;
    const hidden = this.#field.posts.length;
    const isReply = this.#reply !== undefined;
    if (this.#reply && !this.#isWhole) return { text: askForPosts(this.#postCount, hidden) };
    if (hidden === 0)
      return {
        text: editorWords.begin({ most: POST_COUNTS.max }),
      };
    if (this.#twin !== null)
      return {
        tone: "bad",
        text: editorWords.hasTwin({ count: this.#twin.length, posts: this.#twin }),
      };
    if (shotLimit === null) return { tone: "good", text: editorWords.fairWithNoLimit() };
    if (this.#par.isThinking) return { text: editorWords.countingShots() };
    if (par === null)
      return {
        text: editorWords.parUnknown({ shotLimit }),
      };
    return par > shotLimit
      ? {
          tone: "bad",
          text: editorWords.tooFewShots({ par, shotLimit, isReply }),
        }
      : {
          tone: "good",
          text: editorWords.fair({ par, shotLimit, isReply }),
        };
  }
}
