// What a duel says. No line for a transcript starts with a name, which could be "Winner" or "Draw".

import { counted, grouped, listOf } from "../../../core/phrases.ts";
import { describeWhoIsUp, type Seat } from "../../../core/seats.ts";
import type { SeekerProgress } from "../../../fireball/duel/computers.ts";
import { MOST_ANSWERS, otherSeat, type SeatNumber } from "../../../fireball/duel/state.ts";
import type { DuelView, SeekerView } from "../../../fireball/duel/view.ts";
import type { Cannon } from "../../../fireball/geometry.ts";
import { LEVELS } from "../../../fireball/levels.ts";
import { describePostCount } from "../../../fireball/post-count.ts";
import { describeShot } from "../../../fireball/wording.ts";
import type { Question } from "../../session/controller.ts";

const MILLION = 1e6;

/** A name within a sentence. */
const nameOf = (seat: Seat): string => (seat.isYou ? "you" : seat.name);

const whose = (seat: Seat): string => (seat.isYou ? "your" : `${seat.name}'s`);

const answersLeft = ({ wrongAnswers }: SeekerView): number => MOST_ANSWERS - wrongAnswers.length;

/** "41,664", "633 million" or "1.2 billion". */
function roughly(count: number): string {
  if (count < MILLION) return grouped(count);
  const millions = count < 1e7 ? Math.round(count / 1e5) / 10 : Math.round(count / MILLION);
  return millions < 1000 ? `${millions} million` : `${Math.round(count / 1e8) / 10} billion`;
}

export function describeLevel(level: DuelView["level"]): string {
  const { size, postCount } = LEVELS[level];
  return `${size} × ${size}, ${describePostCount(postCount)}`;
}

export function introduceDuel({ seats, level }: DuelView): string {
  const { size, postCount } = LEVELS[level];
  return `A duel between ${listOf(seats.map(nameOf))}, with ${describePostCount(postCount)} each on ${size} × ${size}.`;
}

export function describeHider({ seats, people }: DuelView, hider: SeatNumber): string {
  return people === 1 || seats[hider].isYou ? "Hide your posts" : `${seats[hider].name} hides`;
}

export function describeHidingTask({ seats, level }: DuelView, hider: SeatNumber): string {
  return `Choose ${describePostCount(LEVELS[level].postCount)} for ${nameOf(seats[otherSeat(hider)])} to find.`;
}

export const READY_TO_HIDE = "You can try a cannon to see its path past these posts.";

export function describeTypedHiding({ people }: DuelView): string {
  const how = "Type hide and the cells, with spaces between them, or hide alone to have them dealt.";
  return people === 2 ? `${how} Cells that you type may stay visible, so hide alone is safer.` : how;
}

export function describeCover({ seats, hider }: DuelView): Record<"headline" | "line" | "button", string> {
  if (hider === null)
    return {
      headline: "All the posts are hidden",
      line: `Both of you can look now. It is ${whose(seats[0])} turn first.`,
      button: "Start the duel",
    };
  return {
    headline: `${describeWhoIsUp(seats[hider])} to hide`,
    line: `${seats[otherSeat(hider)].name} must look away until the posts are hidden.`,
    button: "Ready to hide",
  };
}

export function describeHidden({ seats }: DuelView, hider: SeatNumber): string {
  return `The posts are hidden for ${nameOf(seats[otherSeat(hider)])} to find.`;
}

/** Whom the duel waits for, if that is a person. */
export function describeTurn(view: DuelView): string {
  const { seats, hider, up, isLastTurn } = view;
  if (hider !== null) return `It is ${whose(seats[hider])} turn to hide. ${describeHidingTask(view, hider)}`;
  return isLastTurn
    ? `It is ${whose(seats[up])} last turn. Only a right answer draws.`
    : `It is ${whose(seats[up])} turn.`;
}

export function describeAnswersLeft(seeker: SeekerView): string {
  return seeker.isOut ? "Out" : `${counted(answersLeft(seeker), "answer")} left`;
}

/** A seat's latest turn, in a few words. */
export function labelLatest({ latest, board }: SeekerView): string | null {
  const shot = board.shots.at(-1);
  if (latest === "shot" && shot) return describeShot(shot);
  return latest && (latest === "right" ? "The right answer" : "A wrong answer");
}

/** The same for a transcript. Null before its first turn. */
export function describeLatest({ seats, seekers, isOver }: DuelView, seat: SeatNumber): string | null {
  const [seeker, name] = [seekers[seat], nameOf(seats[seat])];
  if (seeker.latest === null) return null;
  if (seeker.latest === "shot")
    return `Shot ${seeker.board.shots.length} by ${name}: ${labelLatest(seeker)}.`;
  if (seeker.latest === "right") return `A right answer from ${name}!`;
  if (seeker.isOut) return `A third wrong answer puts ${name} out.`;
  return isOver
    ? `A wrong answer from ${name}.`
    : `A wrong answer from ${name}, with ${counted(answersLeft(seeker), "answer")} left.`;
}

export function nameBoard(seat: Seat): string {
  return seat.isYou ? "Your board" : `The board of ${seat.name}`;
}

/** Null once the rival knows them all, since the race's line then says so. */
export function describeThreat(view: DuelView, rival: SeekerProgress | null): string | null {
  const { seats, holder, people, isLastTurn } = view;
  if (people !== 1 || isLastTurn || rival === null || rival.sure.length === 0 || rival.layouts === 1)
    return null;
  return `${seats[otherSeat(holder)].name} has found ${rival.sure.length} of your posts.`;
}

/** What the holder most needs to know now. `rival` is how far the other side has got, if that is known. */
export function describeRace(view: DuelView, rival: SeekerProgress | null): string {
  const { seats, seekers, holder, up, needsHandOver, isLastTurn, people } = view;
  const other = otherSeat(holder);
  if (isLastTurn) {
    const found = seats[0].isYou ? whose(seats[1]) : "your";
    return holder === 1
      ? `${seats[0].name} found ${found} posts. Only a right answer now draws.`
      : `${describeLatest(view, 0)} ${seats[1].name} can still draw, with one last turn.`;
  }
  if (needsHandOver || up !== holder) return describeLatest(view, holder) ?? `${seats[up].name} goes first.`;
  if (people > 0 && seekers[holder].turns === 0)
    return "Fire one cannon each turn. Be the first to find the posts.";
  if (people === 1 && rival?.layouts === 1)
    return `${seats[other].name} knows your posts, and will answer next turn.`;
  if (seekers[other].isOut) return `With ${nameOf(seats[other])} out, a right answer wins.`;
  // A computer replies within seconds, and would otherwise take the player's own result off the line.
  const told = people === 1 && seekers[other].latest === "shot" ? holder : other;
  return describeLatest(view, told) ?? `${seats[up].name} goes first.`;
}

export function labelCloseness({ layouts }: SeekerProgress): string {
  if (layouts === null) return "Many layouts left";
  return layouts === 1 ? "Knows the answer" : `${roughly(layouts)} layouts left`;
}

/** `sure` is left out unless the posts may be shown. */
export function describeCloseness(
  { seats, ownPosts }: DuelView,
  seat: SeatNumber,
  { layouts, sure }: SeekerProgress,
): string {
  const shots = `${whose(seats[seat])} shots`;
  if (layouts === 1) return `Only one layout fits ${shots}.`;
  const certain =
    ownPosts !== null && sure.length > 0
      ? `, all with ${sure.length > 1 ? "posts" : "a post"} on ${listOf(sure)}`
      : "";
  const count = layouts === null ? "many" : `${layouts < MILLION ? "" : "about "}${roughly(layouts)}`;
  return `There are ${count} layouts that fit ${shots}${certain}.`;
}

export function describeEnding({ seats, seekers, ending }: DuelView): Record<"headline" | "line", string> {
  const { winner = null, gaveUp = null } = ending ?? {};
  const headline = winner === null ? "Draw" : `Winner: ${seats[winner].name}`;
  if (gaveUp !== null) {
    const out = winner === null ? `, with ${nameOf(seats[otherSeat(gaveUp)])} already out` : "";
    return { headline, line: `${seats[gaveUp].name} gave up${out}.` };
  }
  if (winner === null)
    return {
      headline,
      line: seekers[0].isSolved
        ? `Both found the posts on turn ${seekers[0].turns}.`
        : "Both gave three wrong answers.",
    };
  const shots = seekers[winner].board.shots.length;
  const how = shots === 0 ? "without a shot" : `with ${counted(shots, "shot")}`;
  return {
    headline,
    line: `${seats[winner].name} found ${whose(seats[otherSeat(winner)])} posts ${how}.`,
  };
}

export function labelReview(seat: Seat): string {
  return `Review ${whose(seat)} shots`;
}

export function giveUpQuestion({ seats, seekers, holder }: DuelView): Question {
  const other = otherSeat(holder);
  const outcome = seekers[other].isOut ? "in a draw" : `with a win for ${seats[other].name}`;
  return {
    title: "Give up?",
    text: `This ends the duel ${outcome}, and shows all the posts.`,
    details: [],
    ask: "Give up?",
    yes: "Yes, give up",
    no: "Keep thinking",
  };
}

export function answerQuestion({ seekers, holder, isLastTurn }: DuelView): Question {
  const seeker = seekers[holder];
  const cost =
    answersLeft(seeker) === 1
      ? "you are out"
      : `you lose this turn and have ${counted(answersLeft(seeker) - 1, "answer")} left`;
  return {
    title: "Is this your answer?",
    text: `Your answer is ${listOf(seeker.board.marks.post)}. If it is wrong, ${isLastTurn ? "you lose the duel" : cost}.`,
    details: [],
    ask: "Answer now?",
    yes: "Yes, answer",
    no: "Keep thinking",
  };
}

export function lastShotQuestion(cannon: Cannon): Question {
  return {
    title: "Fire on your last turn?",
    text: `Firing ${cannon} loses the duel. Only a right answer can draw.`,
    details: [],
    ask: "Fire anyway?",
    yes: "Yes, fire",
    no: "Keep thinking",
  };
}

export const NEW_DUEL_QUESTION: Question = {
  title: "Start a new duel?",
  text: "That does not end this one.",
  details: [],
  ask: "Start a new duel?",
  yes: "Start a new one",
  no: "Keep playing",
};
