// WebKit throws after 100 changes to the history in 10 seconds. Past this many, changes wait their turn.
const MOST_AT_ONCE = 30;
const PERIOD_MILLISECONDS = 10_000;
const PAUSE_MILLISECONDS = 300;

let recent: number[] = [];

/** Changes the address without adding to the history. Returns how to cancel a change that is still waiting. */
export function replaceAddress(hash: string): () => void {
  recent = recent.filter((time) => performance.now() - time < PERIOD_MILLISECONDS);
  function replace(): void {
    recent.push(performance.now());
    history.replaceState(null, "", hash);
  }
  if (recent.length < MOST_AT_ONCE) {
    replace();
    return () => {};
  }
  const timer = setTimeout(replace, PAUSE_MILLISECONDS);
  return () => clearTimeout(timer);
}
