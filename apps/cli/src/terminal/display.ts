import { Writable } from "node:stream";
import type { WriteStream } from "node:tty";
import { toAscii } from "./ascii.ts";

const CSI = "\u001b[";
/** Clicks, reported in the SGR form. */
const MOUSE = { on: `${CSI}?1000h${CSI}?1006h`, off: `${CSI}?1006l${CSI}?1000l` };
/** The alternate screen, with no cursor, no wrapping, and pastes marked as such. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
const LEAVE = `${MOUSE.off}${CSI}?2004l${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

/**
 * The stream that Ink writes whole frames to. It repaints only the rows that changed, in place, so
 * nothing flickers or scrolls. Ink's own painter wipes the scrollback when a frame fills the window.
 */
export class Display extends Writable {
  readonly #terminal: WriteStream;
  readonly #hasUtf8: boolean;
  #frame: readonly string[] = [];
  #painted: readonly string[] = [];
  #isEntered = false;
  #hasMouse = false;

  constructor(terminal: WriteStream, hasUtf8: boolean) {
    super({ decodeStrings: false });
    this.#hasUtf8 = hasUtf8;
    this.#terminal = terminal;
    terminal.on("resize", () => {
      this.#painted = [];
      this.emit("resize");
      this.#paint();
    });
  }

  // A terminal that was never given a size reports 0.
  get columns(): number {
    return this.#terminal.columns || 80;
  }

  get rows(): number {
    return this.#terminal.rows || 24;
  }

  enter(): void {
    this.#isEntered = true;
    this.#painted = [];
    this.#terminal.write(ENTER + (this.#hasMouse ? MOUSE.on : ""));
    this.#paint();
  }

  setMouse(isOn: boolean): void {
    this.#hasMouse = isOn;
    if (this.#isEntered) this.#terminal.write(isOn ? MOUSE.on : MOUSE.off);
  }

  leave(): void {
    if (this.#isEntered) this.#terminal.write(LEAVE);
    this.#isEntered = false;
  }

  override _write(frame: string, _encoding: string, done: () => void): void {
    this.#frame = (this.#hasUtf8 ? frame : toAscii(frame)).split("\n");
    this.#paint();
    done();
  }

  #paint(): void {
    if (!this.#isEntered) return;
    const rows = Array.from({ length: this.rows }, (_, row) => this.#frame[row] ?? "");
    const changes = rows.map((text, row) =>
      text === this.#painted[row] ? "" : `${CSI}${row + 1};1H${CSI}2K${text}`,
    );
    this.#painted = rows;
    // Terminals that know mode 2026 show the whole change at once.
    if (changes.some(Boolean)) this.#terminal.write(`${CSI}?2026h${changes.join("")}${CSI}?2026l`);
  }
}
