import { type BookJobs, Coach } from "@tinderbox/engine/play";
import { parseAddress } from "./address.ts";
import { Session } from "./session.ts";
import { startWorker } from "./start-worker.ts";

/** If it cannot be fetched, a worker is asked, whose screen offers another try. */
function fetchBook(): Promise<BookJobs | undefined> {
  return import("./book.ts").then(
    (script) => script.default,
    () => undefined,
  );
}

/** Only a riddle's or a code's address waits for the book of daily riddles. Any other fetches it afterwards. */
export async function startSession(): Promise<Session> {
  const needsBook = ["riddle", "open"].includes(parseAddress(location.hash).page);
  const session = new Session(startWorker, {
    book: needsBook ? await fetchBook() : undefined,
    aheadCoach: new Coach(startWorker),
  });
  if (!needsBook) void fetchBook().then((book) => (session.world.book = book));
  return session;
}
