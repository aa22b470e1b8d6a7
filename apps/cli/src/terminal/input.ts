import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { KEYPAD } from "./keyboards.ts";
import { PasteDetector } from "./unmarked-paste.ts";

export interface Click {
  readonly kind: "click";
  readonly button: "left" | "right";
  /** From 0 at the top left. */
  readonly column: number;
  readonly row: number;
}

/** `key` is the character typed, or a name such as "up", "enter", "escape" or "ctrl-c". */
export interface Keypress {
  readonly kind: "key";
  readonly key: string;
  /** Pasted text is for a line that takes text, and is never played as keys. */
  readonly isPasted?: boolean;
}

export type Input = Keypress | Click;

/** The second click of a double click would land on whatever the first one brought up. */
const DOUBLE_CLICK_MILLISECONDS = 500;

/** Long enough for a sequence's second byte to arrive, short enough for Esc to feel instant. */
const ESCAPE_WAIT = { escapeCodeTimeout: 50 } as unknown as Interface;

const MOUSE_REPORT = /^\[<(\d+);(\d+);(\d+)([Mm])$/;
const START_OF_MOUSE_REPORT = /^\[(<[\d;]{0,20})?$/;

function mouseInputs([, code, column, row, action]: RegExpExecArray): Input[] {
  if (action === "m") return [];
  if (code === "64" || code === "65")
    return [{ kind: "key", key: code === "64" ? "wheel-up" : "wheel-down" }];
  if (code !== "0" && code !== "2") return [];
  return [
    {
      kind: "click",
      button: code === "0" ? "left" : "right",
      column: Number(column) - 1,
      row: Number(row) - 1,
    },
  ];
}

function keyNames({ name, ctrl, meta, shift, sequence = "" }: Key): string[] {
  const onKeypad = KEYPAD.get(sequence);
  if (onKeypad !== undefined) return [onKeypad];
  if (ctrl && name?.length === 1) return [`ctrl-${name}`];
  if (name === "return") return ["enter"];
  if (name === "tab" && shift) return ["shift-tab"];
  // Esc and the next key, typed fast, arrive as one Alt-key.
  if (meta && sequence.length === 2 && name !== "escape")
    return ["escape", ...keyNames({ name, sequence: sequence.slice(1) })];
  return /^\P{Cc}$/u.test(sequence) ? [sequence] : [name ?? ""];
}

/** Hands over each key and click, however the bytes were cut into chunks. Returns how to stop. */
export function readInput(stream: NodeJS.ReadableStream, handle: (input: Input) => void): () => void {
  // Readline does not know mouse reports and spells them out as keys, so they are gathered here.
  let report = "";
  let previous = "";
  let bytesToDrop = 0;
  let isInMarkedPaste = false;
  const pastes = new PasteDetector(handle);
  let lastClick = { column: 0, row: 0, time: Number.NEGATIVE_INFINITY };

  function onData(chunk: unknown): void {
    pastes.see(String(chunk));
  }
  function onMouse(input: Input): void {
    if (input.kind === "click") {
      const isNear = input.row === lastClick.row && Math.abs(input.column - lastClick.column) <= 1;
      if (isNear && performance.now() - lastClick.time < DOUBLE_CLICK_MILLISECONDS) return;
      lastClick = { ...input, time: performance.now() };
    }
    pastes.pass(input);
  }
  function onKeypress(_: unknown, key: Key): void {
    const sequence = key.sequence ?? "";
    if (key.name === "paste-start" || key.name === "paste-end") {
      isInMarkedPaste = key.name === "paste-start";
      return isInMarkedPaste ? undefined : pastes.pass({ kind: "key", key: "paste-end" });
    }
    // A terminal without SGR reports sends this and then three bytes that look like keys.
    if (sequence === "\u001b[M" || bytesToDrop > 0) {
      bytesToDrop = bytesToDrop > 0 ? bytesToDrop - 1 : 3;
      return;
    }
    const isLineFeedOfCrlf = sequence === "\n" && previous === "\r";
    previous = sequence;
    const text = sequence.endsWith("\u001b[<") ? "[<" : sequence === "\u001b[" ? "[" : report + sequence;
    const whole = MOUSE_REPORT.exec(text);
    report = START_OF_MOUSE_REPORT.test(text) ? text : "";
    if (whole !== null) mouseInputs(whole).forEach(onMouse);
    else if (report === "" && !isLineFeedOfCrlf)
      for (const name of keyNames(key)) pastes.pass({ kind: "key", key: name, isPasted: isInMarkedPaste });
  }
  // Before readline's own listener, which turns the chunk into keys.
  stream.on("data", onData);
  emitKeypressEvents(stream, ESCAPE_WAIT);
  stream.on("keypress", onKeypress);
  return () => {
    pastes.stop();
    stream.off("keypress", onKeypress).off("data", onData);
  };
}
