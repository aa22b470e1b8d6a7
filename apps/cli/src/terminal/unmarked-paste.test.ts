import { PassThrough } from "node:stream";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readInput } from "./input.ts";

const CODE = "0B7S2TV94KQ1XH3M8D5G";
const LINK = `https://example.org/#/open/${CODE}`;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function read(chunks, pause = 10) {
  const stream = new PassThrough();
  const text = { played: "", pasted: "" };
  readInput(stream, ({ key, isPasted }) => {
    text[isPasted ? "pasted" : "played"] += key;
  });
  for (const chunk of chunks) {
    stream.emit("data", chunk);
    vi.advanceTimersByTime(pause);
  }
  vi.runAllTimers();
  return text;
}

test.each([CODE, CODE.toLowerCase(), LINK, `Code: ${CODE}`])(
  "%s is not played, wherever it is cut",
  (text) => {
    expect(read([text])).toEqual({ played: "", pasted: text });
    for (let at = 2; at < text.length; at++)
      expect(read([text.slice(0, at), text.slice(at)])).toEqual({ played: "", pasted: text });
  },
);

test.each([CODE, LINK])("%s is not played when it comes a character at a time", (text) => {
  expect(read([...text], 1)).toEqual({ played: "", pasted: text });
});

test.each(["tsttstk", "0".repeat(30), "0123456789123", `:open ${CODE}`])("%s is played", (keys) => {
  expect(read([keys]).played).toBe(keys);
});

test("a key after a paste is played", () => {
  expect(read([CODE, "t"], 200)).toEqual({ played: "t", pasted: CODE });
});
