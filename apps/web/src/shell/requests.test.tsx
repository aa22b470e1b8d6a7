import { cleanup, render, screen } from "@testing-library/react";
import { BOOK_JOBS } from "@tinderbox/engine/play";
import { prepareRequest, REQUEST_CASES, requestCasesIn } from "@tinderbox/engine/testing";
import { expect, onTestFinished, test } from "vitest";
import { App } from "./App.tsx";
import { fetchLateParts } from "./fetch-late-parts.ts";
import { Session } from "./session.ts";

await fetchLateParts();

/** No deal ever finishes. */
const newSession = () => new Session(() => ({ send() {}, stop() {} }), { book: BOOK_JOBS });
const shownBy = (session) => session.visit.getSnapshot().destination;

function load(hash) {
  history.replaceState(null, "", hash);
  return newSession();
}

function emptySite() {
  localStorage.clear();
  onTestFinished(cleanup);
  return load("#/about");
}

test.each(REQUEST_CASES)("as an address, $name: $outcome", (each) => {
  const { address, outcomeOf } = prepareRequest(emptySite().run, each);
  expect(outcomeOf(shownBy(load(address)))).toBe(each.outcome);
});

test.each(requestCasesIn("header"))("from the header, $name: $outcome", (each) => {
  const session = emptySite();
  const { header, outcomeOf } = prepareRequest(session.run, each);
  render(<App session={session} />);
  const link = screen.getByText(header, { selector: "nav a" });
  expect(outcomeOf(shownBy(load(link.getAttribute("href"))))).toBe(each.outcome);
});

test.each(REQUEST_CASES)("opened by the site and then reloaded, $name: $outcome", (each) => {
  const session = emptySite();
  const { request, outcomeOf } = prepareRequest(session.run, each);
  session.open(request);
  expect([session, newSession()].map(shownBy).map(outcomeOf)).toEqual([each.outcome, each.outcome]);
});

test("a reload while a new riddle is dealt does not go back to an unfinished one", () => {
  const session = emptySite();
  const { request } = prepareRequest(
    session.run,
    REQUEST_CASES.find(({ name }) => name === "a riddle that was left"),
  );
  session.open({ ...request, isNew: true });
  expect(shownBy(newSession()).kind).toBe("dealing");
});

test("an address that changes before the first drawing is followed", async () => {
  const session = emptySite();
  history.replaceState(null, "", "#/open");
  render(<App session={session} />);
  expect((await screen.findByRole("heading", { level: 1 })).textContent).toBe("Open a code");
});
