import type { Cannon } from "../../fireball/geometry.ts";
import type { Explanation } from "../../fireball/reasoning/explain.ts";
import type { Certainty, ShotInContext, ShotReview } from "../../fireball/review/review.ts";
import { VERDICT_WORDS } from "../../fireball/review/review-wording.ts";
import type { FireballView } from "../../fireball/view.ts";
import { describeShot } from "../../fireball/wording.ts";
import type { BoardScene } from "../games/fireball/board-scene.ts";
import type { FireballMatch } from "../games/fireball/definition.ts";
import { spoken } from "../games/fireball/wording.ts";
import { type Coach, hasCrashed } from "../session/coach.ts";
import { Controller } from "../session/controller.ts";
import type { Job, JobAnswer, JobName } from "../session/jobs.ts";
import type { Pending, ReviewPage } from "./pages.ts";
import { proofPages, shotPage, takeawayPages } from "./pages.ts";

export type ReviewPart = "shots" | "proof";

/** Where a reader has got to. */
export interface ReviewBookmark {
  readonly part: ReviewPart;
  readonly page: number;
}

export type ReviewAction =
  | { readonly kind: "turn"; readonly by: number }
  | { readonly kind: "go"; readonly page: number }
  | { readonly kind: "part"; readonly part: ReviewPart }
  | { readonly kind: "retry" };

export type ReviewEvent = { readonly kind: "page"; readonly speech: string };

export interface ReviewScene {
  readonly part: ReviewPart;
  readonly bookmark: ReviewBookmark;
  readonly pages: readonly ReviewPage[];
  readonly at: number;
  readonly page: ReviewPage;
  readonly board: BoardScene;
  /** Each shot with its page and, once it is judged, its verdict. Empty for a game with no shots of the player's own. */
  readonly shots: readonly {
    readonly cannon: Cannon;
    readonly text: string;
    readonly page: number;
    readonly verdict: string;
  }[];
  /** Whether there is a part about the player's shots to switch to. */
  readonly hasShots: boolean;
  readonly hasFailed: boolean;
}

/** Each shot that the player fired, with the marks that stood at that moment. */
function shotsInContext(match: FireballMatch): ShotInContext[] {
  const views = match.pastViews();
  return views.flatMap((before, at) => {
    const shot = views[at + 1]?.shots[before.shots.length];
    return shot === undefined ? [] : { ...before, shot };
  });
}

/** Steps through a finished game. It asks the coach for one thing at a time, the page in view first. */
export class ReviewController extends Controller<ReviewAction, ReviewScene, ReviewEvent> {
  readonly #view: FireballView;
  readonly #coach: Coach;
  readonly #contexts: readonly ShotInContext[];
  readonly #reviews: Pending<ShotReview>[];
  #end: Pending<Certainty>;
  #explanation: Pending<Explanation>;
  #part: ReviewPart;
  /** It can lie past the last page while the proof is still being worked out. */
  #wantedPage: number;
  #isWorking = false;
  #hasFailed = false;
  #cancel = (): void => {};

  constructor(match: FireballMatch, coach: Coach, part: ReviewPart = "shots", page = 0) {
    super();
    this.#view = match.store.view;
    this.#coach = coach;
    this.#contexts = shotsInContext(match);
    this.#reviews = this.#contexts.map(() => undefined);
    this.#part = this.#view.traits.hasShotsToFire ? part : "proof";
    this.#wantedPage = page;
  }

  override get isThinking(): boolean {
    return this.#isWorking;
  }

  connect(): () => void {
    this.#work();
    return () => {
      this.#cancel();
      this.#isWorking = false;
    };
  }

  get #at(): number {
    return Math.min(this.#wantedPage, this.#pages().length - 1);
  }

  #pages(): ReviewPage[] {
    if (this.#part === "proof") return proofPages(this.#view, this.#explanation);
    return [
      ...takeawayPages(this.#view, this.#reviews, this.#end),
      ...this.#contexts.map((context, at) => shotPage(context, this.#reviews[at])),
    ];
  }

  protected scene(): ReviewScene {
    const pages = this.#pages();
    const shown = this.#at;
    const page = pages[shown] as ReviewPage;
    const shots = this.#contexts.map(({ shot }, at) => {
      const review = this.#reviews[at];
      return {
        cannon: shot.cannon,
        text: describeShot(shot),
        page: pages.length - this.#contexts.length + at,
        verdict: review?.ok ? VERDICT_WORDS[review.value.verdict] : "",
      };
    });
    return {
      part: this.#part,
      pages,
      bookmark: { part: this.#part, page: this.#wantedPage },
      at: shown,
      page,
      board: page.board(),
      shots: this.#part === "shots" ? shots : [],
      hasShots: this.#view.traits.hasShotsToFire,
      hasFailed: this.#hasFailed,
    };
  }

  protected perform(action: ReviewAction): void {
    if (action.kind === "retry") this.#hasFailed = false;
    else if (action.kind === "part") [this.#part, this.#wantedPage] = [action.part, 0];
    else {
      const page = action.kind === "turn" ? this.#at + action.by : action.page;
      this.#wantedPage = Math.max(0, Math.min(this.#pages().length - 1, page));
    }
    this.#work();
    this.#speak();
  }

  #speak(): void {
    const page = this.#pages()[this.#at];
    if (page && !page.isThinking) this.emit({ kind: "page", speech: spoken(`${page.title}. ${page.text}`) });
  }

  #work(): void {
    if (this.#isWorking || this.#hasFailed) return;
    const view = this.#view;
    const inView = this.#at - (this.#pages().length - this.#contexts.length);
    const at = inView >= 0 && this.#reviews[inView] === undefined ? inView : this.#reviews.indexOf(undefined);
    const context = this.#contexts[at];
    if (this.#part === "proof") {
      if (this.#explanation === undefined)
        this.#ask({ name: "explain", view }, (answer) => {
          this.#explanation = answer;
        });
    } else if (this.#end === undefined && (context === undefined || (at > 0 && inView < 0))) {
      this.#ask({ name: "certainty", view }, (answer) => {
        this.#end = answer;
      });
    } else if (context !== undefined) {
      this.#ask({ name: "shotReview", view: context }, (answer) => {
        this.#reviews[at] = answer;
      });
    }
  }

  #ask<Name extends JobName>(job: Job<Name>, keep: (answer: JobAnswer<Name>) => void): void {
    let isAnswered = false;
    this.#isWorking = true;
    const cancel = this.#coach.ask(job, ({ answer }) => {
      if (answer === undefined) return;
      const wasWaiting = this.#pages()[this.#at]?.isThinking;
      isAnswered = true;
      this.#hasFailed = hasCrashed(answer);
      if (!this.#hasFailed) keep(answer);
      if (wasWaiting) this.#speak();
      // Shown before the next job starts, which a coach without workers answers at once.
      this.changed();
      this.#isWorking = false;
      this.#work();
      if (!this.#isWorking) this.changed();
    });
    if (!isAnswered) this.#cancel = cancel;
  }
}
