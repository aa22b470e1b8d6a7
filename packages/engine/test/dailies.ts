import { dailyPuzzle } from "../src/fireball/daily.ts";
import { cannonsOf } from "../src/fireball/geometry.ts";
import { fire, mark, playAll } from "./games.ts";

/** Sets a device's clock to a local date and time. */
export function setClock({ world }, day, time = "12:00") {
  world.time = new Date(`${day}T${time}`).getTime();
}

/** Solves a daily Fireball with this many shots in all. */
export function winIn(match, shots, posts = dailyPuzzle(match.daily).posts) {
  for (const cannon of cannonsOf(10)) {
    if (match.store.view.shots.length < shots) match.store.play(fire(cannon));
  }
  playAll(match, mark(posts), { kind: "answer" });
  return match;
}
