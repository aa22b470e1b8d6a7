import { expect, test } from "vitest";
import { nameOfKey } from "./keys.ts";

test.each([
  ["the 6 key on AZERTY", { key: "-", code: "Digit6" }, "6"],
  ["the same with Shift", { key: "6", code: "Digit6", shiftKey: true }, "6"],
  ["the key after 0 on AZERTY", { key: ")", code: "Minus" }, "-"],
  ["= on a German keyboard", { key: "=", code: "Digit0", shiftKey: true }, "="],
  ["- on a German keyboard", { key: "-", code: "Slash" }, "-"],
  ["= on a Japanese keyboard", { key: "=", code: "Minus", shiftKey: true }, "="],
  ["- on a Turkish keyboard", { key: "-", code: "Equal" }, "-"],
  ["the 0 key on AZERTY", { key: "à", code: "Digit0" }, "0"],
  ["A on AZERTY", { key: "a", code: "KeyQ" }, "a"],
  ["? on a German keyboard", { key: "?", code: "Minus", shiftKey: true }, "?"],
  ["H on a Russian keyboard", { key: "р", code: "KeyH" }, "h"],
  ["H on a Thai keyboard, a tone mark", { key: "\u0e49", code: "KeyH" }, "h"],
  ["U on a Thai keyboard, a vowel sign", { key: "\u0e35", code: "KeyU" }, "u"],
  ["R on a Hindi keyboard, a vowel sign", { key: "\u0940", code: "KeyR" }, "r"],
  ["the comma on AZERTY, where QWERTY has M", { key: ",", code: "KeyM" }, ","],
  ["the keypad's 1 without Num Lock", { key: "End", code: "Numpad1" }, "1"],
  ["the keypad's minus", { key: "-", code: "NumpadSubtract" }, "-"],
  ["Cmd-Shift-Z", { key: "z", code: "KeyZ", metaKey: true, shiftKey: true }, "ctrl-shift-z"],
])("%s", (_, event, name) => {
  expect(nameOfKey(event)).toBe(name);
});
