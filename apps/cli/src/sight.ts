import { type Shown, Sight } from "@tinderbox/engine/play";

/** Ctrl-Z stops its timers, and so a riddle's time. */
export class TerminalSight extends Sight {
  constructor() {
    super((work, milliseconds) => {
      const timer = setTimeout(work, milliseconds).unref();
      return () => clearTimeout(timer);
    });
  }

  /** A program that exits leaves its game too, which stores the time. */
  override show(shown: Shown): () => void {
    const leave = super.show(shown);
    process.on("exit", leave);
    return () => {
      process.off("exit", leave);
      leave();
    };
  }
}
