// The library. docs/library.md describes it; the apps use ./play/index.ts instead.

export { type Game, type GameTypes, replay } from "./core/game.ts";
export { LANGUAGES, type Language } from "./core/language.ts";
export { type Refusal, type Result, unwrap } from "./core/result.ts";
export { type Message, setLanguage } from "./core/words.ts";

export { Board } from "./dice/board.ts";
export type { DiceView } from "./dice/box.ts";
export { Dice, type Pair, type Roll } from "./dice/dice.ts";
export { type DiceMove, type DicePuzzle, diceGame } from "./dice/game.ts";
export { DiceOdds, type Prospects } from "./dice/odds.ts";
export { type DiceOptions, type DiceRequest, parseDiceOptions } from "./dice/options.ts";
export { type Field, type Flight, fly, flyAll, type Shot } from "./fireball/flight.ts";
export { fireballGame } from "./fireball/game.ts";
export { dealer } from "./fireball/generate.ts";
export { type Cannon, type Cell, cannonsOf, cellsOf } from "./fireball/geometry.ts";
export type { Hint } from "./fireball/hints/hint-parts.ts";
export { candidateIdeas, explainByIdeas, solveByIdeas } from "./fireball/ideas/find.ts";
export type { Idea, IdeaName } from "./fireball/ideas/idea.ts";
export { pageOfIdea } from "./fireball/ideas/pages.ts";
export { type FireballOptions, type FireballRequest, parseFireballOptions } from "./fireball/options.ts";
export { type Problem, parseProblems, type Solution, solve } from "./fireball/positions.ts";
export type { PostCount, PostRange } from "./fireball/post-count.ts";
export { type Explanation, explain } from "./fireball/reasoning/explain.ts";
export type { Step } from "./fireball/reasoning/steps.ts";
export { findTwin } from "./fireball/solver/twins.ts";
export type { FireballMove, FireballPuzzle } from "./fireball/state.ts";
export type { FireballView } from "./fireball/view.ts";
export type { AnyOpening, OpenRequest } from "./play/open.ts";
export { Run } from "./play/run.ts";
export { Coach, type CoachWorker, type StartWorker } from "./play/session/coach.ts";
export { DealingController } from "./play/session/dealing-controller.ts";
export { type Job, type Report, runJob, serveJob } from "./play/session/jobs.ts";
export type { Match } from "./play/session/match.ts";
export { dealNow } from "./play/session/opening.ts";
export { GameStore } from "./play/session/store.ts";
export type { World } from "./play/session/world.ts";
export type { KeyValueStore } from "./saves/key-value-store.ts";
