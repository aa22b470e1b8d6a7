import {
  Archive,
  type BookJobs,
  Coach,
  currentLanguage,
  Run,
  SafeStore,
  SettingsStore,
  type StartWorker,
} from "@tinderbox/engine/play";
import { letPageDraw } from "../ui/let-page-draw.ts";
import { siteWords } from "../words/site.ts";
import { parseAddress } from "./address.ts";
import { fetchLateParts } from "./fetch-late-parts.ts";
import { languageOf, speak } from "./language.ts";
import { localStore } from "./local-store.ts";
import { keptLanguage } from "./offline-words.ts";
import { DatabasePacks } from "./pack-store.ts";
import { Session } from "./session.ts";
import { browserWorld } from "./world.ts";

/** How long the first screen waits for the older games, and then for room. Either goes on behind it. */
const PATIENCE_MILLISECONDS = { reading: 3000, moving: 30_000 };

/** So many games are in local storage only if none has been moved for a long time. */
const CROWD = 1000;

function waitAtMost<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([work, new Promise<undefined>((resolve) => setTimeout(resolve, milliseconds))]);
}

/** An earlier release may have left it full. A run of its own makes room, so that the player's meets no failed write. */
async function relieveLocalStorage(archive: Archive, root: Element): Promise<boolean | undefined> {
  const isCrowded = (new SafeStore(localStore).list("games") ?? []).length > CROWD;
  if (!archive.isRead || !isCrowded) return false;
  // The first screen takes its place.
  const note = Object.assign(document.createElement("p"), { className: "card", role: "status" });
  root.appendChild(note).append(siteWords.makingRoom());
  await waitAtMost(100, new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return waitAtMost(PATIENCE_MILLISECONDS.moving, new Run(browserWorld(archive)).makeRoom(letPageDraw));
}

const startWorker: StartWorker = ({ onReport, onCrash }) => {
  const worker = new Worker(new URL("./coach-worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", (event) => onReport(event.data));
  worker.addEventListener("error", onCrash);
  return {
    send: (job) => worker.postMessage({ job, language: currentLanguage() }),
    stop: () => worker.terminate(),
  };
};

/** If it cannot be fetched, a worker is asked, whose screen offers another try. */
function fetchBook(): Promise<BookJobs | undefined> {
  return import("./book.ts").then(
    (script) => script.default,
    () => undefined,
  );
}

/** Only a riddle's or a code's address waits for the book of daily riddles. Any other fetches it afterwards. */
export async function startSession(root: Element): Promise<Session> {
  const { page } = parseAddress(location.hash);
  const needsBook = ["riddle", "open"].includes(page);
  const { language } = new SettingsStore(new SafeStore(localStore)).getSnapshot();
  const archive = new Archive(new DatabasePacks());
  const [book] = await Promise.all([
    needsBook ? fetchBook() : undefined,
    // The session tries again for the language that is wanted, and says so if it fails.
    speak(languageOf(language)).catch(() => keptLanguage().then(speak)),
    waitAtMost(PATIENCE_MILLISECONDS.reading, archive.refresh()),
  ]);
  const hasMoved = await relieveLocalStorage(archive, root);
  // If they cannot be fetched, the code's screen offers another try.
  if (page === "open") await fetchLateParts().catch(() => {});
  const session = new Session(startWorker, { archive, book, aheadCoach: new Coach(startWorker) });
  if (hasMoved) session.askToKeepData();
  if (!needsBook) void fetchBook().then((book) => (session.world.book = book));
  return session;
}
