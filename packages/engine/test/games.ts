import { replay } from "../src/core/game.ts";
import { unwrap } from "../src/core/result.ts";
import { finish as finishSteps } from "../src/core/steps.ts";
import { diceGame } from "../src/dice/game.ts";
import { parseRolls } from "../src/dice/parse.ts";
import { dailyPuzzle } from "../src/fireball/daily.ts";
import { fireballGame } from "../src/fireball/game.ts";
import { Run } from "../src/play/run.ts";
import { Coach } from "../src/play/session/coach.ts";
import { serveJob } from "../src/play/session/jobs.ts";
import { statisticsOf } from "../src/progress/statistics.ts";
import { writeExport } from "../src/sharing/export-file.ts";
import { importing } from "../src/sharing/transfer.ts";
import { TestWorld } from "../src/testing/index.ts";
import { openMatch } from "../src/testing/open-match.ts";

export const fire = (cannon) => ({ kind: "fire", cannon });
export const mark = (cells, kind = "post") => ({ kind: "mark", cells, mark: kind });
export const remove = (...tiles) => ({ kind: "remove", tiles });

export function puzzleOf(posts, more = {}) {
  return { rules: "fireball", size: 10, posts, shotLimit: null, isFair: false, kind: "standard", ...more };
}

export function fireballView(puzzle, ...moves) {
  return fireballGame.view(unwrap(replay(fireballGame, puzzle, moves)));
}

export function dicePuzzle(rolls, rules = "elimination") {
  return { rules, rolls: unwrap(parseRolls(rolls)) };
}

export function diceView(puzzle, ...moves) {
  return diceGame.view(unwrap(replay(diceGame, puzzle, moves)));
}

export function shotsOf(text) {
  return text
    .split(" ")
    .filter(Boolean)
    .map((shot) => {
      const [cannon, result] = shot.split("=");
      return { cannon, result };
    });
}

/** A coach whose workers answer only when `finish` is called. */
export function patientCoach() {
  const workers = [];
  const coach = new Coach((listeners) => {
    const worker = { ...listeners, job: null, isStopped: false };
    workers.push(worker);
    return {
      send: (job) => Object.assign(worker, { job }),
      stop: () => Object.assign(worker, { isStopped: true }),
    };
  });
  function finish() {
    for (const worker of workers.filter(({ job }) => job !== null)) {
      const { job } = worker;
      worker.job = null;
      serveJob(structuredClone(job), worker.onReport);
    }
  }
  return { coach, workers, finish };
}

export function newRun(world = new TestWorld()) {
  const run = new Run(world);
  return {
    run,
    world,
    fireball: (options = {}) => openMatch(run, { game: "fireball", isNew: true, ...options }),
    dice: (options = {}) => openMatch(run, { game: "elimination", isNew: true, ...options }),
    statistics: () => statisticsOf(run.saves, run.today),
  };
}

/** For `fireball` and `dice`, which otherwise start a new game. */
export const RESUME = { isNew: false };

export const openDaily = (run, date = "today", isNew = false) =>
  openMatch(run, { game: "fireball", date, isNew });
export const openCode = (run, code) => openMatch(run, { code });
export const openSaved = (run, id) => openMatch(run, { id });

/** Another device, whose ids and clock differ. */
export function otherDevice(number = 1) {
  const world = new TestWorld();
  world.time += number * 600_000;
  for (let skipped = 0; skipped < number * 1000; skipped++) world.freshSeed();
  return newRun(world);
}

export const exported = ({ run }) => finishSteps(writeExport(run)).text;
export const imported = ({ run }, text) => finishSteps(importing(run, text));

/** A connected controller, with a coach that answers when `finish` is called, and the events so far. */
export function controlled(Controller, match) {
  const { coach, ...rest } = patientCoach();
  const game = new Controller(match, coach);
  const events = [];
  game.onEvent((event) => events.push(event));
  const disconnect = game.connect();
  const act = (...actions) => {
    // Help that is named by a word is asked for as by its key.
    const named = (kind) => (kind === "hint" || kind === "odds" ? { kind, isSure: true } : { kind });
    for (const action of actions) game.dispatch(typeof action === "string" ? named(action) : action);
    return game.getSnapshot();
  };
  return { game, match, events, disconnect, act, scene: () => game.getSnapshot().scene, ...rest };
}

export function playAll({ store }, ...moves) {
  for (const move of moves) unwrap(store.play(move));
}

export function winDaily(match) {
  playAll(match, fire("top-A"), mark(dailyPuzzle(match.daily).posts), { kind: "answer" });
}
