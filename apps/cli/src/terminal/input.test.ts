import { PassThrough } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { readInput } from "./input.ts";

async function read(chunks, pause = 0) {
  const stream = new PassThrough();
  const inputs = [];
  readInput(stream, (input) => inputs.push(input.key ?? `${input.button} ${input.column},${input.row}`));
  for (const chunk of chunks) {
    stream.write(chunk);
    await setTimeout(pause);
  }
  return inputs;
}

test("a paste is split into its keys", async () => {
  expect(await read(["vS \u001b[A\r\né\u007f\u0003\u001bq"])).toEqual([
    "v",
    "S",
    " ",
    "up",
    "enter",
    "é",
    "backspace",
    "ctrl-c",
    "escape",
    "q",
  ]);
});

test("a click is one input, and its release is none", async () => {
  expect(await read(["\u001b[<0;12;5M\u001b[<0;12;5m\u001b[<2;1;1Mx"])).toEqual([
    "left 11,4",
    "right 0,0",
    "x",
  ]);
});

test("a mouse report never turns into keys, wherever a slow link cuts it", async () => {
  const report = "\u001b[<0;12;5M";
  const cuts = [...report].map((_, at) => read([report.slice(0, at), report.slice(at)], 120));
  for (const inputs of await Promise.all(cuts))
    expect(inputs.filter((input) => input !== "escape")).toEqual(["left 11,4"]);
});

test("a terminal that reports the mouse in the old form makes no keys either", async () => {
  expect(await read(["\u001b[M vs\u001b[M#vsx"])).toEqual(["x"]);
});

test("the keypad works in a terminal that was left in application mode", async () => {
  const keypad = [..."pqykmXM"].map((letter) => `\u001bO${letter}`);
  expect(await read([...keypad, "\u001bOA"])).toEqual(["0", "1", "9", "+", "-", "=", "enter", "up"]);
});
