import {
  type BookJobs,
  Coach,
  currentLanguage,
  LANGUAGES,
  type StartWorker,
  setLanguage,
} from "@tinderbox/engine/play";
import { parseAddress } from "./address.ts";
import { fetchLateParts } from "./fetch-late-parts.ts";
import { Session } from "./session.ts";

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
export async function startSession(): Promise<Session> {
  const { page } = parseAddress(location.hash);
  const needsBook = ["riddle", "open"].includes(page);
  const language = LANGUAGES.find((each) => each === navigator.language) ?? "en";
  document.documentElement.lang = language;
  const [book] = await Promise.all([needsBook ? fetchBook() : undefined, setLanguage(language)]);
  // If they cannot be fetched, the code's screen offers another try.
  if (page === "open") await fetchLateParts().catch(() => {});
  const session = new Session(startWorker, { book, aheadCoach: new Coach(startWorker) });
  if (!needsBook) void fetchBook().then((book) => (session.world.book = book));
  return session;
}
