import type { Cannon } from "../../fireball/geometry.ts";
import type { ShotInContext, ShotReview } from "../../fireball/review/review.ts";
import { type Subject, YOU } from "../../fireball/review/subject.ts";
import { labelOfVerdict } from "../../fireball/review/verdict-page.ts";
import { hasTwist } from "../../fireball/twists/twists.ts";
import type { FireballView } from "../../fireball/view.ts";
import { describeShot } from "../../fireball/wording.ts";
import { namesWords } from "../../words/names.ts";
import { reviewReaderWords } from "../../words/review-reader.ts";
import type { BoardScene } from "../games/fireball/board-scene.ts";
import { spoken } from "../games/fireball/wording.ts";
import { type Coach, hasCrashed } from "../session/coach.ts";
import { Controller } from "../session/controller.ts";
import type { Job, JobAnswer, JobName } from "../session/jobs.ts";
import type { Pending, ReviewPage } from "./pages.ts";
import { proofPages, shotPage, solutionPages, takeawayPages, tutorialPages } from "./pages.ts";

/** The verdicts on the shots, the ideas that find the posts, or all the steps that prove them. */
export type ReviewPart = "shots" | "solution" | "proof";

/** Where a reader has got to. */
export interface ReviewBookmark {
  readonly part: ReviewPart;
  readonly page: number;
  /** The page of that page's proof, while it is open. */
  readonly proofPage?: number;
}

export type ReviewAction =
  | { readonly kind: "turn"; readonly by: number }
  | { readonly kind: "go"; readonly page: number }
  | { readonly kind: "part"; readonly part: ReviewPart }
  | { readonly kind: "prove" | "close-proof" | "retry" };

export type ReviewEvent = { readonly kind: "page"; readonly speech: string };

export interface ReviewScene {
  readonly part: ReviewPart;
  readonly bookmark: ReviewBookmark;
  /** Such as "The ideas, page 2 of 5". */
  readonly subtitle: string;
  readonly canProve: boolean;
  /** Whether the pages are those of one idea's proof. */
  readonly isProving: boolean;
  readonly pages: readonly ReviewPage[];
  readonly at: number;
  readonly page: ReviewPage;
  readonly board: BoardScene;
  /** Each shot with its page and, once it is judged, its verdict. Empty for a game with no shots of the player's own. */
  readonly shots: readonly {
    readonly cannon: Cannon;
    /** The cannon's name in the language that is spoken. */
    readonly name: string;
    readonly text: string;
    readonly page: number;
    readonly verdict: string;
  }[];
  /** Whether there is a part about the player's shots to switch to. */
  readonly hasShots: boolean;
  /** That part's name, such as "Your shots". */
  readonly shotsTitle: string;
  readonly hasFailed: boolean;
}

/** A finished game of Fireball or a riddle, or one side of a duel. */
export interface ReviewedGame {
  readonly store: { readonly view: FireballView };
  pastViews(): FireballView[];
  /** Given where the shots may be someone else's than the reader's. */
  readonly subject?: Subject;
}

type WholeGameJob = "certainty" | "explain" | "walkthrough";

/** Each shot that the player fired, with the marks that stood at that moment. */
function shotsInContext(match: ReviewedGame): ShotInContext[] {
  const views = match.pastViews();
  return views.flatMap((before, at) => {
    const shot = views[at + 1]?.shots[before.shots.length];
    return shot === undefined ? [] : { ...before, shot };
  });
}

/** Steps through a finished game. It asks the coach for one thing at a time, the page in view first. */
export class ReviewController extends Controller<ReviewAction, ReviewScene, ReviewEvent> {
  readonly #view: FireballView;
  readonly #subject: Subject;
  readonly #coach: Coach;
  readonly #contexts: readonly ShotInContext[];
  readonly #reviews: Pending<ShotReview>[];
  readonly #answers: { [Name in WholeGameJob]?: JobAnswer<Name> } = {};
  /** It can lie past the last page while the pages are still being worked out. */
  #bookmark: ReviewBookmark;
  #isWorking = false;
  #hasFailed = false;
  #cancel = (): void => {};

  constructor(match: ReviewedGame, coach: Coach, bookmark: ReviewBookmark = { part: "shots", page: 0 }) {
    super();
    this.#view = match.store.view;
    this.#subject = match.subject ?? YOU;
    this.#coach = coach;
    this.#contexts = shotsInContext(match);
    this.#reviews = this.#contexts.map(() => undefined);
    this.#bookmark = this.#within(bookmark);
  }

  /** A riddle has no shots to judge, and a twist has no proof. The solution stands in for both. */
  #within(bookmark: ReviewBookmark): ReviewBookmark {
    const view = this.#view;
    const isMissing = { shots: !view.traits.hasShotsToFire, proof: hasTwist(view), solution: false };
    return isMissing[bookmark.part] ? { part: "solution", page: 0 } : bookmark;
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

  get #part(): ReviewPart {
    return this.#bookmark.part;
  }

  get #at(): number {
    const { page, proofPage = 0 } = this.#bookmark;
    return Math.min(this.#openProof() ? proofPage : page, this.#pages().length - 1);
  }

  #openProof(): readonly ReviewPage[] | null {
    const { page, proofPage } = this.#bookmark;
    const proof = proofPage === undefined ? undefined : this.#pagesOfPart()[page]?.proof;
    return proof?.length ? proof : null;
  }

  #pages(): readonly ReviewPage[] {
    return this.#openProof() ?? this.#pagesOfPart();
  }

  #pagesOfPart(): ReviewPage[] {
    if (this.#part === "proof") return proofPages(this.#view, this.#answers.explain);
    if (this.#part === "solution") return solutionPages(this.#view, this.#answers.walkthrough);
    const { traits, revealed } = this.#view;
    if (traits.hasPostsOnShow && revealed) return tutorialPages(this.#view, revealed);
    return [
      ...takeawayPages(this.#view, this.#contexts, this.#reviews, this.#answers.certainty, this.#subject),
      ...this.#contexts.map((context, at) => shotPage(context, this.#reviews[at], this.#subject)),
    ];
  }

  protected scene(): ReviewScene {
    const pages = this.#pages();
    const shown = this.#at;
    const isProving = this.#openProof() !== null;
    const page = pages[shown] as ReviewPage;
    const place = { page: shown + 1, count: pages.length };
    const shots = this.#contexts.map(({ shot }, at) => {
      const review = this.#reviews[at];
      return {
        cannon: shot.cannon,
        name: namesWords.cannonAlone({ cannon: shot.cannon }),
        text: describeShot(shot),
        page: pages.length - this.#contexts.length + at,
        verdict: review?.ok ? labelOfVerdict(review.value) : "",
      };
    });
    return {
      part: this.#part,
      pages,
      bookmark: this.#bookmark,
      subtitle:
        this.#part === "shots"
          ? reviewReaderWords.shotsSubtitle(this.#subject)
          : isProving || this.#part === "proof"
            ? reviewReaderWords.proofSubtitle(place)
            : reviewReaderWords.ideasSubtitle(place),
      canProve: Boolean(page.proof?.length),
      isProving,
      at: shown,
      page,
      board: page.board(),
      shots: this.#part === "shots" ? shots : [],
      shotsTitle: reviewReaderWords.shotsTitle(this.#subject),
      hasShots: this.#view.traits.hasShotsToFire,
      hasFailed: this.#hasFailed,
    };
  }

  protected perform(action: ReviewAction): void {
    if (action.kind === "retry") this.#hasFailed = false;
    this.#bookmark = this.#bookmarkAfter(action);
    this.#work();
    this.#speak();
  }

  #bookmarkAfter(action: ReviewAction): ReviewBookmark {
    const { part, page } = this.#bookmark;
    switch (action.kind) {
      case "retry":
        return this.#bookmark;
      case "part":
        return this.#within({ part: action.part, page: 0 });
      case "prove":
        return this.#pages()[this.#at]?.proof?.length
          ? { part, page: this.#at, proofPage: 0 }
          : this.#bookmark;
      case "close-proof":
        return { part, page };
      default: {
        const wanted = action.kind === "turn" ? this.#at + action.by : action.page;
        const reached = Math.max(0, Math.min(this.#pages().length - 1, wanted));
        return this.#openProof() ? { part, page, proofPage: reached } : { part, page: reached };
      }
    }
  }

  #speak(): void {
    const page = this.#pages()[this.#at];
    if (page && !page.isThinking)
      this.emit({
        kind: "page",
        speech: spoken(
          reviewReaderWords.spokenPage({ title: page.title, text: page.plainText ?? page.text }),
        ),
      });
  }

  #work(): void {
    if (this.#isWorking || this.#hasFailed) return;
    if (this.#part === "proof") return this.#askOnce("explain");
    if (this.#part === "solution") return this.#askOnce("walkthrough");
    if (this.#view.traits.hasPostsOnShow) return;
    const inView = this.#at - (this.#pages().length - this.#contexts.length);
    const at = inView >= 0 && this.#reviews[inView] === undefined ? inView : this.#reviews.indexOf(undefined);
    const context = this.#contexts[at];
    if (context === undefined || (this.#answers.certainty === undefined && at > 0 && inView < 0))
      return this.#askOnce("certainty");
    this.#ask({ name: "shotReview", view: context }, (answer) => {
      this.#reviews[at] = answer;
    });
  }

  #askOnce(name: WholeGameJob): void {
    if (this.#answers[name] === undefined)
      this.#ask({ name, view: this.#view }, (answer) => Object.assign(this.#answers, { [name]: answer }));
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
