import { act, cleanup, fireEvent, render, screen } from "@testing-library/react";
import { BOOK_JOBS, serveJob } from "@tinderbox/engine/play";
import { onTestFinished } from "vitest";
import { App } from "../src/shell/App.tsx";
import { fetchLateParts } from "../src/shell/fetch-late-parts.ts";
import { Session } from "../src/shell/session.ts";

await fetchLateParts();

/** There are no workers without a browser, so jobs run on the next tick. */
function startWorker({ onReport }) {
  let timer = 0;
  return {
    send(job) {
      timer = setTimeout(() => act(() => serveJob(job, onReport)));
    },
    stop: () => clearTimeout(timer),
  };
}

export function visit(hash) {
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, "", hash);
  onTestFinished(cleanup);
  const session = new Session(startWorker, { book: BOOK_JOBS });
  return { ...render(<App session={session} />), session };
}

// By label or text, because finding a role among 140 buttons is slow without a browser.
export const fire = (cannon) => fireEvent.click(screen.getByLabelText(`Fire ${cannon}`));
export const cell = (name) => screen.getByLabelText(new RegExp(`^${name},`));
const says = (words, { textContent }) =>
  words instanceof RegExp ? words.test(textContent) : textContent === words;
export const more = () => fireEvent.click(screen.getByLabelText("More", { selector: "button" }));
export const press = (words) =>
  fireEvent.click(screen.getByText((_, element) => says(words, element), { selector: "button" }));
