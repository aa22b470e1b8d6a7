// Prints boards that need each topic of the course, from small to large. The first is meant for an example.
// Name some topics to search only those, or "twists" for the second part. The course's own are in the engine's play/course/.

import { Random } from "../../../packages/engine/src/core/random.ts";
import { fly, turnsOf } from "../../../packages/engine/src/fireball/flight.ts";
import { cannonsOf, cellsOf, inReadingOrder } from "../../../packages/engine/src/fireball/geometry.ts";
import { tierNeeded } from "../../../packages/engine/src/fireball/reasoning/deduce.ts";
import { positionOfRiddle, riddleOf } from "../../../packages/engine/src/fireball/riddles/riddle.ts";
import { knownShot } from "../../../packages/engine/src/fireball/shots.ts";
import { dealTwist } from "../../../packages/engine/src/fireball/twists/deal.ts";
import { twistNotation } from "../../../packages/engine/src/fireball/twists/notation.ts";
import { TWIST_KINDS } from "../../../packages/engine/src/fireball/twists/twists.ts";
import { ideasOf, NEEDS } from "../../../packages/engine/src/play/course/needs.ts";

/** Each board's size, posts and shots. */
const SHAPES = {
  corner: "5:1:1 5:1:1 6:2:2 8:3:3",
  following: "5:2:1 6:3:1 7:4:1 7:5:1",
  "second-turn": "5:2:2 5:2:2 6:2:2 7:3:3",
  "post-to-post": "5:3:3 6:3:3 7:3:3 8:4:4",
  "head-on": "5:1:3 5:2:3 6:2:3 7:3:4",
  "other-bounce": "5:2:3 5:2:3 6:2:3 7:3:4",
  "u-turn": "5:2:2 5:2:2 6:3:3 7:3:3",
  zigzag: "5:2:2 5:2:2 6:3:3 7:3:3",
  "long-way": "5:3:3 6:3:3 7:3:3 8:4:4",
  "two-jobs": "5:1:2 5:2:3 6:2:3 7:3:4",
  "three-jobs": "5:2:4 6:2:4 7:3:5 8:3:5",
  "too-simple": "5:3:3 6:3:3 6:3:3 7:4:4",
  "last-shot": "5:2:2 5:2:3 7:3:3 8:3:3",
  "early-shot": "7:3:1 7:3:1 8:3:2 10:4:3",
  "what-if": "5:2:3 5:3:4 6:3:4 7:4:5",
  chain: "5:3:4 6:3:4 6:4:4 7:4:4",
  "joint-idea": "6:3:4 7:4:5 8:4:5 9:5:6",
  "joint-ideas": "7:4:5 8:4:5 9:5:6 10:5:6",
};
/** These boards ask for a cannon, so they need not have one answer. */
const UNSOLVED = ["following", "last-shot", "early-shot"];
/** The first chapters keep to shots that the player has learned to read. */
const WITHOUT_BOUNCES = ["corner", "following", "second-turn", "post-to-post"];
const TRIES = 30_000;

function boardFor(topic: string, shape: string, random: Random): string {
  const [size, postCount, shotCount] = shape.split(":").map(Number);
  for (let tries = 0; tries < TRIES; tries++) {
    const posts = inReadingOrder(random.sample(cellsOf(size), postCount));
    const field = { rules: "fireball", size, posts } as const;
    const flights = [];
    for (const cannon of random.sample(cannonsOf(size), 4 * size)) {
      const flight = fly(field, cannon);
      // Balls that turn say more, so they are given more often.
      const isDull =
        turnsOf(size, flight) === 0 && topic !== "early-shot" && random.sample([0, 1], 1)[0] === 0;
      const isEarly = WITHOUT_BOUNCES.includes(topic) && flight.result === "back";
      if (flights.length < shotCount && !isDull && !isEarly && knownShot(flights, cannon) === null)
        flights.push(flight);
    }
    const given = cannonsOf(size).filter((cannon) => flights.some((flight) => flight.cannon === cannon));
    const riddle = riddleOf(field, given, "easy");
    const isSolvable = (): boolean => ideasOf(riddle).length > 0;
    const isProvable = (): boolean => tierNeeded(positionOfRiddle(riddle)) !== null;
    if (
      UNSOLVED.includes(topic) ? NEEDS[topic](riddle) : isSolvable() && NEEDS[topic](riddle) && isProvable()
    )
      return [size, ...posts, ...given].join(" ");
  }
  return `none in ${TRIES} tries`;
}

/** Small twists of every kind, each with the ideas that solve it. */
function printTwists(): void {
  for (const twists of TWIST_KINDS)
    for (const [size, postCount] of [
      [5, 2],
      [6, 3],
      [7, 4],
    ])
      for (const seed of ["1", "2", "3"]) {
        const dealt = dealTwist({ twists, seed, size, postCount });
        if (!dealt.ok) continue;
        const ideas = ideasOf(dealt.value).map(({ name }) => name);
        console.log(`${twists}: ${twistNotation.writePuzzle(dealt.value)} (${ideas.join(", ")})`);
      }
}

const named = process.argv.slice(2);
for (const topic of named.length > 0 ? named : [...Object.keys(SHAPES), "twists"]) {
  if (topic === "twists") {
    printTwists();
    continue;
  }
  const random = new Random(`course ${topic}`);
  for (const shape of SHAPES[topic].split(" ")) console.log(`${topic}: ${boardFor(topic, shape, random)}`);
}
