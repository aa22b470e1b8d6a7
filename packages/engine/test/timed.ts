import { unwrap } from "../src/core/result.ts";
import { endingOf } from "../src/play/games/fireball/ending.ts";
import { TICK_MILLISECONDS } from "../src/play/session/clock.ts";
import { TestWorld } from "../src/testing/index.ts";
import { openMatch } from "../src/testing/open-match.ts";
import { mark, newRun, playAll } from "./games.ts";

/** Its clock moves only when a test moves it. */
class StillWorld extends TestWorld {
  now() {
    return new Date(this.time);
  }
}

/** A device on which riddles are played against the clock. */
export function timedRun(world = new StillWorld()) {
  const session = newRun(world);
  function open(options = { grade: "easy", seed: "1" }) {
    const match = openMatch(session.run, "code" in options ? options : { game: "riddle", ...options });
    match.clock?.start();
    return match;
  }
  function wait(seconds, ...matches) {
    for (let passed = 0; passed < seconds * 1000; passed += TICK_MILLISECONDS) {
      world.time += TICK_MILLISECONDS;
      for (const { clock } of matches) clock?.tick();
    }
  }
  function solve(match, seconds = 0, hints = 0) {
    wait(seconds, match);
    for (let hint = 0; hint < hints; hint++) match.store.assist("hint");
    playAll(match, mark(unwrap(session.run.saves.load(match.id)).puzzle.posts));
    return endingOf(match, null);
  }
  return { ...session, open, wait, solve };
}
