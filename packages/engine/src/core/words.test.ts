import { afterEach, expect, test } from "vitest";
import { hintsMessages } from "../words/hints.ts";
import { waitingMessages, waitingWords } from "../words/waiting.ts";
import { formatDay, formatNumber, listOf } from "./language.ts";
import { refuse } from "./result.ts";
import { say, sayInPieces, setLanguage } from "./words.ts";

afterEach(() => setLanguage("en"));

test("a message picks its plural, and groups its number", () => {
  expect(waitingWords.thinkingStill({ cases: 1 })).toBe("Thinking… 1 case so far.");
  expect(waitingWords.thinkingStill({ cases: 12_000 })).toBe("Thinking… 12,000 cases so far.");
});

test("a message is data that can be sent, and said later in another language", async () => {
  const message = structuredClone(waitingMessages.thinkingStill({ cases: 12_000 }));
  expect(message).toEqual({ id: "waiting.thinkingStill", values: { cases: 12_000 } });
  await setLanguage("en-XA");
  expect(say(message)).toMatch(/^Ťĥíñķíñĝ+… 12\.000 çášéš+ /);
});

test("a refusal that is a constant follows the language, and crosses to another thread as text", async () => {
  const refusal = refuse("busy", waitingWords.thinking);
  expect(structuredClone(refusal).message).toBe("Thinking…");
  await setLanguage("en-XA");
  expect(refusal.message).toMatch(/^Ťĥíñķíñĝ+…$/);
});

test("lists, numbers and days follow the language", async () => {
  const samples = () => [
    listOf(["A1", "B2", 3], "or"),
    formatNumber(1234.5, 2),
    formatDay("2027-03-14", { month: "long" }),
  ];
  expect(samples()).toEqual(["A1, B2 or 3", "1,234.50", "March"]);
  await setLanguage("en-XA");
  expect(samples()).toEqual(["A1, B2 ή 3", "1.234,50", expect.stringMatching(/^Μ[αά]ρτ/)]);
});

const BLOCKED = hintsMessages.postBlocksCannon({ cell: "B1", cannon: "top-A" });

test("the cells and cannons of a message are pieces by themselves", () => {
  expect(sayInPieces([BLOCKED])).toEqual([
    { text: "With a post on " },
    { text: "B1", cell: "B1" },
    { text: ", no ball could get in or out at " },
    { text: "top-A", cannon: "top-A" },
    { text: "." },
  ]);
});

test("pieces add up to the sentences, in another language too", async () => {
  await setLanguage("en-XA");
  const messages = [BLOCKED, hintsMessages.lookAtNamed({ cannons: ["left-1", "right-2"] })];
  const pieces = sayInPieces(messages);
  expect(pieces.map(({ text }) => text).join("")).toBe(messages.map(say).join(" "));
  expect(pieces.flatMap(({ cannon }) => cannon ?? [])).toEqual(["top-A", "left-1", "right-2"]);
});

test("a Spanish list in pieces ends with the word that its last name calls for", async () => {
  await setLanguage("es");
  const pieces = sayInPieces([hintsMessages.lookAtNamed({ cannons: ["top-B", "left-3"] })]);
  expect(pieces.map(({ text }) => text).join("")).toContain("arriba-B e izq-3");
});
