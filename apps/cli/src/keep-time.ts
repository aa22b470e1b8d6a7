import { type PlayClock, TICK_MILLISECONDS } from "@tinderbox/engine/play";

/** Runs a riddle's clock. Ctrl-Z stops the ticks, and so the time. Returns how to stop. */
export function keepTime(clock: PlayClock): () => void {
  const timer = setInterval(() => clock.tick(), TICK_MILLISECONDS).unref();
  const stop = (): void => {
    clearInterval(timer);
    process.off("exit", stop);
    clock.stop();
  };
  process.on("exit", stop);
  clock.start();
  return stop;
}
