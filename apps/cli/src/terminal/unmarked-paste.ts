// Not every terminal marks a paste, so one is known by what arrives all at once.
import { plainSigns } from "@tinderbox/engine/play";
import type { Input } from "./input.ts";

/** Chunks with less than this between them are one burst. */
export const QUIET_MILLISECONDS = 50;
/** Keys wait for no more of a burst than this, so that keys which are held down still act. */
const LONGEST_WAIT_MILLISECONDS = 300;

const LINK = /https?:\/\/|www\.\w|#\/\w/i;
/** A share code starts with 0. One key that is held down is no code. */
const CODE = /(?<![0-9a-z])0(?=\d*[a-z])(?![0-9a-z]*?([0-9a-z])\1{7})[0-9a-z]{11}/i;
/** Several characters at once that are not one key repeated, or the first character of a code or link. */
const START_OF_PASTE = /^[0h]$|^(?!(.)\1*$)(?:\P{Cc}|[\t\r\n])+$/su;

function isProse(chunk: string): boolean {
  const [head = ""] = chunk.split(/[:\p{Cc}]/u);
  return /\p{L}{2}\p{P}? \p{L}{2}/u.test(head) && /[^hjkl x]{3}/.test(head);
}

/** Passes input on, with pasted keys marked. What may be the start of a paste waits for the rest. */
export class PasteDetector {
  readonly #handle: (input: Input) => void;
  #burst = "";
  #burstStart = 0;
  #holdsCodeOrLink = false;
  #isPaste = false;
  #isWaiting = false;
  #held: Input[] = [];
  #quiet: NodeJS.Timeout | undefined;

  constructor(handle: (input: Input) => void) {
    this.#handle = handle;
  }

  /** Call it with each chunk, before passing that chunk's keys. */
  see(typed: string): void {
    const chunk = plainSigns(typed);
    // An arrow key, a click or a marked paste is no part of an unmarked paste.
    if (chunk.includes("\u001b")) return this.#endBurst();
    if (this.#burst === "") this.#burstStart = performance.now();
    this.#burst += chunk;
    const isCommand = this.#burst.startsWith(":");
    this.#holdsCodeOrLink ||= !isCommand && (LINK.test(this.#burst) || CODE.test(this.#burst));
    this.#isPaste = this.#holdsCodeOrLink || isProse(chunk);
    this.#isWaiting =
      !isCommand &&
      !this.#isPaste &&
      START_OF_PASTE.test(this.#burst) &&
      performance.now() - this.#burstStart < LONGEST_WAIT_MILLISECONDS;
    if (!this.#isWaiting) this.#release();
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => this.#endBurst(), QUIET_MILLISECONDS);
  }

  pass(input: Input): void {
    this.#held.push(input);
    if (!this.#isWaiting) this.#release();
  }

  stop(): void {
    clearTimeout(this.#quiet);
  }

  #endBurst(): void {
    this.#burst = "";
    this.#holdsCodeOrLink = this.#isPaste = this.#isWaiting = false;
    this.#release();
  }

  #release(): void {
    for (const input of this.#held.splice(0))
      this.#handle(input.kind === "key" && this.#isPaste ? { ...input, isPasted: true } : input);
  }
}
