import { createInterface, type Interface } from "node:readline";
import { closeGaps, printable, tidy } from "@tinderbox/engine/play";
import { type Io, printLines } from "../io.ts";
import { TerminalSight } from "../sight.ts";
import { speaksUtf8 } from "../terminal/locale.ts";
import { plainWords } from "../words/plain.ts";

/** Thrown by `ask` at the end of input, which ends the program quietly from any depth. */
export class EndOfInput extends Error {}

/** A terminal's second screen, which leaves the transcript as it was. */
const BLANK_SCREEN = { enter: "\u001b[?1049h\u001b[2J\u001b[H", leave: "\u001b[?1049l" };

/** Plain mode's conversation: lines out, lines in, and nothing else. */
export class Prompter {
  readonly sight: TerminalSight = new TerminalSight();
  readonly #io: Io;
  readonly #spell: (line: string) => string;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  #waiting: Promise<IteratorResult<string>> | null = null;

  /** The ASCII stand-ins are slow to load, so only a terminal that needs them does. */
  static async open(io: Io): Promise<Prompter> {
    const needsAscii = io.stdout.isTTY && !speaksUtf8(io.env);
    return new Prompter(io, needsAscii ? (await import("../terminal/ascii.ts")).toAscii : (line) => line);
  }

  private constructor(io: Io, spell: (line: string) => string) {
    this.#io = io;
    this.#spell = spell;
    this.#reader = createInterface({
      input: io.stdin,
      terminal: false,
      crlfDelay: Number.POSITIVE_INFINITY,
    });
    this.#lines = this.#reader[Symbol.asyncIterator]();
  }

  /** Whether a person is typing the answers, as opposed to a pipe. */
  get isLive(): boolean {
    return this.#io.stdin.isTTY === true;
  }

  /** Settles when a line is waiting, and leaves it for `ask`. */
  nextLineTyped(): Promise<IteratorResult<string>> {
    this.#waiting ??= this.#lines.next();
    return this.#waiting;
  }

  /** Drops lines until one is wanted, and leaves that for `ask`. False if the input ends first. */
  async skipUntil(isWanted: (line: string) => boolean): Promise<boolean> {
    for (;;) {
      const { done, value } = await this.nextLineTyped();
      if (done) return false;
      if (isWanted(value)) return true;
      this.#waiting = null;
    }
  }

  say(...lines: string[]): void {
    printLines(this.#io.stdout, lines.map(closeGaps).map(this.#spell));
  }

  /** The next line that is not blank. A terminal shows what is typed; a piped answer is echoed, as `echoOf` gives it. */
  async ask(
    prompt: string,
    { ifBlank, echoOf }: { ifBlank?: string; echoOf?: (answer: string) => string } = {},
  ): Promise<string> {
    const { stdin, stdout } = this.#io;
    stdout.write(`${prompt} `);
    for (;;) {
      const { done, value } = await this.nextLineTyped();
      this.#waiting = null;
      if (done) {
        this.say("");
        throw new EndOfInput();
      }
      const answer: string = value.trim();
      if (answer !== "") {
        if (!stdin.isTTY || !stdout.isTTY)
          this.say(printable((echoOf?.(answer) ?? answer).replace(/\s/g, " ")));
        this.sight.noteInput();
        if (tidy(answer) !== "pause" || !this.sight.hasGame) return answer;
        await this.#pause();
        return this.ask(prompt, { ifBlank, echoOf });
      }
      // In a pipe a blank line is only a blank line, so that it never shifts the answers after it.
      if (stdin.isTTY && ifBlank !== undefined) return ifBlank;
      if (stdin.isTTY) stdout.write(`${prompt} `);
    }
  }

  /** Hides the transcript until the next line. */
  async #pause(): Promise<void> {
    const { stdout, env } = this.#io;
    if (!this.isLive || !stdout.isTTY || env.TERM === "dumb") return this.say(plainWords.cannotPause());
    const interrupt = (): void => void stdout.write(BLANK_SCREEN.leave, () => process.exit(130));
    process.once("SIGINT", interrupt);
    this.sight.pause();
    stdout.write(`${BLANK_SCREEN.enter}${plainWords.paused()} `);
    const { done } = await this.nextLineTyped();
    if (!done) this.#waiting = null;
    stdout.write(BLANK_SCREEN.leave);
    this.sight.resume();
    process.off("SIGINT", interrupt);
  }

  /** Asks until the answer is one of `words`, the first letter of one, or all of one of `wholeWords`. */
  async choose<Word extends string>(
    prompt: string,
    words: readonly Word[],
    wholeWords: readonly Word[] = [],
  ): Promise<Word> {
    for (;;) {
      const answer = await this.ask(prompt);
      const word = wordFor(answer, words) ?? wholeWords.find((whole) => whole === tidy(answer));
      if (word !== undefined) return word;
      this.say(plainWords.tryAgain());
    }
  }

  async confirm(question: string): Promise<boolean> {
    return (await this.choose(`${question} (y/n)`, ["yes", "no"])) === "yes";
  }

  close(): void {
    this.#reader.close();
  }
}

export function wordFor<Word extends string>(answer: string, words: readonly Word[]): Word | undefined {
  const typed = tidy(answer);
  return words.find((word) => word === typed || word[0] === typed);
}
