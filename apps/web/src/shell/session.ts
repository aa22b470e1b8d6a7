import {
  type AnyMatch,
  type AnyOpening,
  type Archive,
  type BookJobs,
  Coach,
  LossMark,
  type OpenRequest,
  Run,
  type SeatNumber,
  SettingsStore,
  Sight,
  Signal,
  type StartWorker,
  savesWords,
  tidy,
  type World,
} from "@tinderbox/engine/play";
import { createContext, useContext } from "react";
import { letPageDraw } from "../ui/let-page-draw.ts";
import { guardAgainstSecondTaps } from "../ui/second-tap.ts";
import { siteWords } from "../words/site.ts";
import type { Address } from "./address.ts";
import { parseAddress } from "./address.ts";
import { type Destination, linkToRequest, openAddress } from "./destination.ts";
import { changeEntry, currentEntry, currentHash, DialogEntries, hasOwnEntry } from "./history-entry.ts";
import { SiteLanguage } from "./language.ts";
import { MARK_PLACES } from "./mark-places.ts";
import { followOtherTabs } from "./other-tabs.ts";
import { followSight } from "./sight.ts";
import { browserWorld } from "./world.ts";

export interface Visit {
  readonly destination: Destination;
  readonly page: string;
  readonly isReviewing: boolean;
  /** Goes up with each arrival, so that a screen starts afresh. */
  readonly count: number;
}

/** What a session can do without. */
interface Extras {
  readonly archive?: Archive;
  /** The daily riddles. */
  readonly book?: BookJobs;
  /** Deals the next riddle while one is played. */
  readonly aheadCoach?: Coach;
}

/** How often an open page looks at the calendar. */
const DAY_CHECK_MILLISECONDS = 30_000;

function isTodays({ page, query }: Address): boolean {
  const isDaily = page === "daily" || tidy(query.get("twist") ?? "") === "daily";
  return tidy(query.get("date") ?? (isDaily ? "today" : "")) === "today";
}

function matchIn(destination: Destination): AnyMatch | null {
  return "match" in destination ? destination.match : null;
}

/** One page visit: the run, and what the address leads to. */
export class Session {
  readonly world: World;
  readonly run: Run;
  readonly lossMark: LossMark;
  readonly settings: SettingsStore;
  readonly language: SiteLanguage;
  /** Hints stay open while their screens are left, or are drawn afresh. */
  readonly keptHints: Map<string, unknown> = new Map();
  readonly today: Signal<string>;
  /** Goes up whenever another tab may have changed what is stored. */
  readonly storageChanges: Signal<number> = new Signal(0);
  /** How to switch to a new release, once one is ready. */
  readonly update: Signal<(() => void) | null> = new Signal<(() => void) | null>(null);
  readonly dialogs: DialogEntries = new DialogEntries();
  readonly sight: Sight = new Sight((work, milliseconds) => {
    const timer = setTimeout(work, milliseconds);
    return () => clearTimeout(timer);
  });
  readonly coach: Coach;
  readonly visit: Signal<Visit>;

  #hasAskedToKeep = false;
  /** The address that the screen shows. */
  #shown = "";
  #stopWatchingMatch: (() => void) | null = null;

  constructor(startWorker: StartWorker, { archive, book, aheadCoach }: Extras = {}) {
    this.world = browserWorld(archive);
    this.world.book = book;
    this.run = new Run(this.world);
    // Its word is too short to tell one player from another, since a cookie is sent to the site's host.
    this.lossMark = new LossMark(this.run.storage, MARK_PLACES, `${Math.floor(Math.random() * 1000)}`);
    this.settings = new SettingsStore(this.run.storage);
    this.language = new SiteLanguage(this.settings, () => this.run.storage.notify(siteWords.noLanguage()));
    this.today = new Signal(this.run.today);
    if (aheadCoach !== undefined) this.run.dealAheadWith(aheadCoach);
    this.coach = new Coach(startWorker);
    this.visit = new Signal(this.#visitTo(this.#openOnLoad(), 0));
  }

  /** Follows the address, other tabs and the calendar. Returns how to stop. */
  listen(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const checkDay = (): void => this.today.set(this.run.today);
    const follow = (): void => {
      checkDay();
      this.settings.refresh();
      this.run.course.refresh();
      matchIn(this.visit.getSnapshot().destination)?.follow();
    };
    addEventListener("popstate", () => this.dialogs.takesMove() || this.#arrive(this.#open()), { signal });
    // The address may have changed while the page started, with nothing listening yet.
    if (currentHash() !== this.#shown) this.#arrive(this.#open());
    const { archive } = this.world;
    followOtherTabs(archive, { follow, redraw: () => this.noteStorageChange() }, signal);
    const stopShowing = archive?.subscribe(() => this.#showArchive());
    // The first write that fails gives a notice.
    const stopMakingRoom = this.run.storage.notices.subscribe(() => this.makeRoom());
    this.makeRoom();
    for (const gesture of ["click", "keydown"])
      addEventListener(gesture, () => this.dialogs.noteGesture(), { signal, capture: true });
    signal.addEventListener(
      "abort",
      this.language.subscribe(() => this.#sayAgain()),
    );
    this.language.follow(signal);
    guardAgainstSecondTaps(signal);
    followSight(this.sight, signal);
    const stopKeeping = this.run.course.subscribe(
      () => this.run.course.getSnapshot().length > 0 && this.askToKeepData(),
    );
    const timer = setInterval(checkDay, DAY_CHECK_MILLISECONDS);
    return () => {
      stopKeeping();
      stopShowing?.();
      stopMakingRoom();
      listening.abort();
      clearInterval(timer);
    };
  }

  /** Asks the browser not to clear the games. Some show a prompt, so it waits until there is something to keep. */
  askToKeepData(): void {
    if (this.#hasAskedToKeep) return;
    this.#hasAskedToKeep = true;
    // A page that is not secure has no storage manager.
    void navigator.storage?.persist?.().catch(() => {});
  }

  /** Moves older games out of local storage if it is time to, once the work in hand is done. */
  makeRoom(): void {
    if (this.world.archive === undefined) return;
    void letPageDraw()
      .then(() => this.run.makeRoom(letPageDraw))
      .then((hasMoved) => {
        if (!hasMoved) return;
        this.askToKeepData();
        this.noteStorageChange();
      });
  }

  noteStorageChange(): void {
    this.storageChanges.set(this.storageChanges.getSnapshot() + 1);
  }

  go(hash: string): void {
    this.dialogs.push(null, hash);
    this.#arrive(openAddress(this.run, parseAddress(hash), false));
  }

  /** Opens a game at an address that describes it. Back leads to the present screen. */
  open(request: OpenRequest): void {
    const entry = {
      isNew: "game" in request && request.isNew,
      afterId: "after" in request ? request.after.id : undefined,
    };
    this.dialogs.push(entry, linkToRequest(request, parseAddress(currentHash())));
    this.#arrive(this.run.open(request));
  }

  /** Puts an opening in the place of the question or the wait that led to it. */
  settle(opening: AnyOpening): void {
    this.#arrive(opening);
  }

  openReview(reviewedSeat?: SeatNumber): void {
    this.dialogs.push({ gameId: currentEntry().gameId, review: "over-game", reviewedSeat });
    this.#arrive(this.visit.getSnapshot().destination);
  }

  closeReview(): void {
    if (currentEntry().review === "over-game" && hasOwnEntry()) return history.back();
    changeEntry({ review: "closed" });
    this.#arrive(this.visit.getSnapshot().destination);
  }

  /** Replaces the words that are held outside a screen. */
  #sayAgain(): void {
    const { storage } = this.run;
    storage.notices.set(storage.hasUnsaved ? [savesWords.notSaving()] : []);
    if (this.lossMark.getSnapshot() !== null) this.lossMark.set(savesWords.wasNotSaving());
    const { destination } = this.visit.getSnapshot();
    if (!("screen" in destination || "match" in destination)) this.#arrive(this.#open());
  }

  /** The game that an address was refused for may be among those that have come. */
  #showArchive(): void {
    const { destination } = this.visit.getSnapshot();
    if ("reason" in destination && destination.reason === "no-game") this.#arrive(this.#open());
    this.noteStorageChange();
  }

  #open(): Destination {
    const { gameId, afterId, isNew = false } = currentEntry();
    const saved = this.run.open({ id: gameId ?? afterId ?? "" });
    if (saved.kind === "game") return gameId === undefined ? this.run.open({ after: saved.match }) : saved;
    if (saved.kind === "refusal" && saved.reason !== "no-game") this.run.storage.notify(saved.message);
    return openAddress(this.run, parseAddress(currentHash()), isNew && gameId === undefined);
  }

  /** A tab that is loaded again on a later day than its daily ended wants the new day's. */
  #openOnLoad(): Destination {
    const destination = this.#open();
    const match = matchIn(destination);
    const address = parseAddress(currentHash());
    const isBygone = match?.isOver && match.daily !== this.run.today && match.endedOn !== this.run.today;
    return isBygone && isTodays(address) ? openAddress(this.run, address, false) : destination;
  }

  #arrive(destination: Destination): void {
    this.visit.set(this.#visitTo(destination, this.visit.getSnapshot().count + 1));
  }

  #visitTo(destination: Destination, count: number): Visit {
    const { page } = parseAddress(currentHash());
    this.#shown = currentHash();
    this.#stopWatchingMatch?.();
    const match = matchIn(destination);
    if (match === null) return { destination, page, isReviewing: false, count };

    const { isOver } = match;
    const review = currentEntry().review ?? (page === "game" && isOver ? "direct" : "closed");
    changeEntry({ gameId: match.id, review });
    this.#stopWatchingMatch = match.onMove(() => {
      this.askToKeepData();
      if (match.isOver || this.run.storage.unsavedCount > 0) this.makeRoom();
      // A game gets a new id if another tab has moved on from the old one.
      if (currentEntry().gameId !== match.id) changeEntry({ gameId: match.id });
    });
    return { destination, page, isReviewing: isOver && review !== "closed", count };
  }
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (session === null) throw new Error("A screen was drawn outside the App.");
  return session;
}
