// The computers in a duel. Each thinks ahead of its turn, and is told nothing but its own shots.

import type { ComputerMove, SeekerProgress } from "../../../fireball/duel/computers.ts";
import {
  type Both,
  type DuelMove,
  forBoth,
  SEAT_NUMBERS,
  type SeatNumber,
} from "../../../fireball/duel/state.ts";
import type { DuelView } from "../../../fireball/duel/view.ts";
import type { Coach } from "../../session/coach.ts";
import { stopAll } from "../../session/controller.ts";
import { PendingJob } from "../../session/pending-job.ts";

function duelMoveOf(move: ComputerMove): DuelMove {
  return "cannon" in move ? { kind: "fire", cannon: move.cannon } : { kind: "answer", cells: move.posts };
}

/**
 * Whether only a right answer now saves the duel: the rival has answered rightly, or will on the duel's last turn.
 * `rival` is the progress that the screen shows, so this gives nothing away.
 */
export function isLastChance({ isLastTurn, up, holder }: DuelView, rival: SeekerProgress | null): boolean {
  return isLastTurn || (up === 0 && holder === 0 && rival?.layouts === 1);
}

export class Computers {
  /** How far each has got. It stays while the next count is being made. */
  readonly progress: [SeekerProgress | null, SeekerProgress | null] = [null, null];
  readonly #moves: Both<PendingJob<"duelMove">>;
  readonly #counts: Both<PendingJob<"duelProgress">>;
  /** What each job was last asked about, so that a person's marks do not make it start again. */
  readonly #asked = new Map<object, string>();

  constructor(coach: Coach) {
    this.#moves = forBoth(() => new PendingJob(coach, "duelMove"));
    this.#counts = forBoth(() => new PendingJob(coach, "duelProgress"));
  }

  get isThinking(): boolean {
    return [...this.#moves, ...this.#counts].some(({ isThinking }) => isThinking);
  }

  /** `onCount` is told of a seat's new progress, and `onReport` of any news. Returns how to stop. */
  watch(onCount: (seat: SeatNumber) => void, onReport: () => void): () => void {
    const stops = SEAT_NUMBERS.flatMap((seat) => [
      this.#moves[seat].subscribe(onReport),
      this.#counts[seat].subscribe(() => {
        const { answer, hasFailed } = this.#counts[seat];
        if (answer !== null || hasFailed) this.progress[seat] = answer;
        if (answer !== null) onCount(seat);
        onReport();
      }),
    ]);
    return stopAll(...stops, () => this.#rest());
  }

  /** Null until it has chosen, and its latest shot has been counted. */
  moveOf(seat: SeatNumber): DuelMove | null {
    const move = this.#moves[seat].answer;
    return move === null || this.#counts.some(({ isThinking }) => isThinking) ? null : duelMoveOf(move);
  }

  isCounting(seat: SeatNumber): boolean {
    return this.#counts[seat].isThinking;
  }

  hasFailed(seat: SeatNumber): boolean {
    return this.#moves[seat].hasFailed;
  }

  /** Asks whatever has not been asked about this view, and again for a move that failed. */
  think({ seats, seekers, variation, isLastTurn, isOver }: DuelView): void {
    if (isOver) return this.#rest();
    for (const seat of SEAT_NUMBERS) {
      const { kind } = seats[seat];
      const { board, turns, isSolved, isOut } = seekers[seat];
      if (kind === "person" || isSolved || isOut) continue;
      const { rules, size, postCount, shots } = board;
      const position = { rules, size, postCount, shots };
      const [move, count] = [this.#moves[seat], this.#counts[seat]];
      // Two computers of one kind should not mirror each other.
      if (this.#isNew(move, `${turns} ${isLastTurn}`) || move.hasFailed)
        move.ask({ kind, position, variation: 2 * variation + seat, isLastTurn });
      if (this.#isNew(count, `${shots.length}`)) count.ask(position);
    }
  }

  #isNew(job: object, subject: string): boolean {
    const isNew = this.#asked.get(job) !== subject;
    this.#asked.set(job, subject);
    return isNew;
  }

  #rest(): void {
    this.#asked.clear();
    for (const job of [...this.#moves, ...this.#counts]) job.clear();
  }
}
