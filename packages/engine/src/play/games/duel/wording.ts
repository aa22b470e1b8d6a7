// What a duel says. No line for a transcript starts with a name, which could be "Winner" or "Draw".

import { formatRoughly } from "../../../core/language.ts";
import { type Seat, shownName, subjectOf } from "../../../core/seats.ts";
import type { SeekerProgress } from "../../../fireball/duel/computers.ts";
import { MOST_ANSWERS, otherSeat, type SeatNumber } from "../../../fireball/duel/state.ts";
import type { DuelView, SeekerView } from "../../../fireball/duel/view.ts";
import type { Cannon } from "../../../fireball/geometry.ts";
import { LEVELS } from "../../../fireball/levels.ts";
import { fewestPosts, isRange, mostPosts } from "../../../fireball/post-count.ts";
import { describeShot } from "../../../fireball/wording.ts";
import { duelWords } from "../../../words/duel.ts";
import { duelQuestionsWords } from "../../../words/duel-questions.ts";
import { duelTypedWords } from "../../../words/duel-typed.ts";
import type { Question } from "../../session/controller.ts";

/** From here on, a count of layouts is rounded. */
const MILLION = 1e6;

const answersLeft = ({ wrongAnswers }: SeekerView): number => MOST_ANSWERS - wrongAnswers.length;

/** A level's board, as the values of a message. */
function boardOf(level: DuelView["level"]): { size: number; isRange: boolean; min: number; max: number } {
  const { size, postCount } = LEVELS[level];
  return { size, isRange: isRange(postCount), min: fewestPosts(postCount), max: mostPosts(postCount) };
}

export function describeLevel(level: DuelView["level"]): string {
  return duelWords.levelDetail(boardOf(level));
}

export function introduceDuel({ seats, level }: DuelView): string {
  const [first, second] = seats;
  if (!first.isYou && !second.isYou)
    return duelWords.introduction({ ...boardOf(level), first: shownName(first), second: shownName(second) });
  return first.isYou
    ? duelWords.introductionYouFirst({ ...boardOf(level), name: shownName(second) })
    : duelWords.introductionYouSecond({ ...boardOf(level), name: shownName(first) });
}

export function describeHider({ seats, people }: DuelView, hider: SeatNumber): string {
  return people === 1 || seats[hider].isYou
    ? duelWords.hideYourPosts()
    : duelWords.hides(subjectOf(seats[hider]));
}

export function describeHidingTask({ seats, level }: DuelView, hider: SeatNumber): string {
  return duelWords.hidingTask({ ...boardOf(level), ...subjectOf(seats[otherSeat(hider)]) });
}

export function describeTypedHiding({ people }: DuelView): string {
  const values = { command: "hide" };
  const how = duelTypedWords.howToHide(values);
  return people === 2 ? `${how} ${duelTypedWords.cellsStayVisible(values)}` : how;
}

export function describeCover({ seats, hider }: DuelView): Record<"headline" | "line" | "button", string> {
  if (hider === null)
    return {
      headline: duelWords.allHidden(),
      line: duelWords.bothCanLook(subjectOf(seats[0])),
      button: duelWords.start(),
    };
  return {
    headline: duelWords.turnToHide(subjectOf(seats[hider])),
    line: duelWords.lookAway(subjectOf(seats[otherSeat(hider)])),
    button: duelWords.readyToHide(),
  };
}

export function describeHidden({ seats }: DuelView, hider: SeatNumber): string {
  return duelWords.hidden(subjectOf(seats[otherSeat(hider)]));
}

/** Whom the duel waits for, if that is a person. */
export function describeTurn(view: DuelView): string {
  const { seats, hider, up, isLastTurn } = view;
  if (hider !== null)
    return `${duelWords.callToHide(subjectOf(seats[hider]))} ${describeHidingTask(view, hider)}`;
  return (isLastTurn ? duelWords.callLastTurn : duelWords.callTurn)(subjectOf(seats[up]));
}

export function describeAnswersLeft(seeker: SeekerView): string {
  return seeker.isOut ? duelWords.out() : duelWords.answersLeft({ count: answersLeft(seeker) });
}

/** A seat's latest turn, in a few words. */
export function labelLatest({ latest, board }: SeekerView): string | null {
  const shot = board.shots.at(-1);
  if (latest === "shot" && shot) return describeShot(shot);
  return latest && (latest === "right" ? duelWords.latestRight() : duelWords.latestWrong());
}

/** The same for a transcript. Null before its first turn. */
export function describeLatest({ seats, seekers, isOver }: DuelView, seat: SeatNumber): string | null {
  const [seeker, who] = [seekers[seat], subjectOf(seats[seat])];
  const label = labelLatest(seeker);
  if (label === null) return null;
  if (seeker.latest === "shot")
    return duelWords.shotBy({ ...who, number: seeker.board.shots.length, shot: label });
  if (seeker.latest === "right") return duelWords.rightAnswer(who);
  if (seeker.isOut) return duelWords.putOut(who);
  return isOver
    ? duelWords.lastWrongAnswer(who)
    : duelWords.wrongAnswer({ ...who, count: answersLeft(seeker) });
}

/** Whose board it is, its shots and its answers, in a sentence. */
export function describeSide(seat: Seat, seeker: SeekerView): string {
  const values = { ...subjectOf(seat), shots: seeker.board.shots.length, answers: answersLeft(seeker) };
  if (seeker.isOut) return duelWords.sideOut(values);
  return seeker.isSolved ? duelWords.sideSolved(values) : duelWords.side(values);
}

/** Null once the rival knows them all, since the race's line then says so. */
export function describeThreat(view: DuelView, rival: SeekerProgress | null): string | null {
  const { seats, holder, people, isLastTurn } = view;
  if (people !== 1 || isLastTurn || rival === null || rival.sure.length === 0 || rival.layouts === 1)
    return null;
  return duelWords.threat({ name: shownName(seats[otherSeat(holder)]), count: rival.sure.length });
}

/** What the holder most needs to know now. `rival` is how far the other side has got, if that is known. */
export function describeRace(view: DuelView, rival: SeekerProgress | null): string {
  const { seats, seekers, holder, up, needsHandOver, isLastTurn, people } = view;
  const other = otherSeat(holder);
  const latestOf = (seat: SeatNumber): string =>
    describeLatest(view, seat) ?? duelWords.goesFirst(subjectOf(seats[up]));
  if (isLastTurn && holder === 0) return `${latestOf(0)} ${duelWords.canStillDraw(subjectOf(seats[1]))}`;
  if (isLastTurn)
    return seats[0].isYou
      ? duelWords.youFoundFirst(subjectOf(seats[1]))
      : duelWords.rivalFoundFirst(subjectOf(seats[0]));
  if (needsHandOver || up !== holder) return latestOf(holder);
  if (people > 0 && seekers[holder].turns === 0) return duelWords.firstTurn();
  if (people === 1 && rival?.layouts === 1) return duelWords.rivalKnows(subjectOf(seats[other]));
  if (seekers[other].isOut) return duelWords.rivalIsOut(subjectOf(seats[other]));
  // A computer replies within seconds, and would otherwise take the player's own result off the line.
  return latestOf(people === 1 && seekers[other].latest === "shot" ? holder : other);
}

export function labelCloseness({ layouts }: SeekerProgress): string {
  if (layouts === null) return duelWords.manyLeft();
  if (layouts === 1) return duelWords.knowsAnswer();
  return layouts < MILLION
    ? duelWords.layoutsLeft({ layouts })
    : duelWords.millionsLeft({ amount: formatRoughly(layouts) });
}

function describeLayouts(name: string, layouts: number | null): string {
  if (layouts === null) return duelWords.manyFit({ name });
  return layouts < MILLION
    ? duelWords.layoutsFit({ name, layouts })
    : duelWords.millionsFit({ name, amount: formatRoughly(layouts) });
}

/** How close a computer is. `sure` is left out unless the posts may be shown. */
export function describeCloseness(
  { seats, ownPosts }: DuelView,
  seat: SeatNumber,
  { layouts, sure }: SeekerProgress,
): string {
  const count = describeLayouts(shownName(seats[seat]), layouts);
  if (layouts === 1 || ownPosts === null || sure.length === 0) return count;
  return `${count} ${duelWords.allHavePosts({ count: sure.length, posts: sure })}`;
}

function describeHowItEnded({ seats, seekers, ending }: DuelView): string {
  const { winner = null, gaveUp = null } = ending ?? {};
  if (gaveUp !== null) {
    const quitter = duelWords.gaveUp(subjectOf(seats[gaveUp]));
    return winner === null
      ? `${quitter} ${duelWords.wasOutAlready(subjectOf(seats[otherSeat(gaveUp)]))}`
      : quitter;
  }
  if (winner === null)
    return seekers[0].isSolved ? duelWords.bothFound({ turn: seekers[0].turns }) : duelWords.bothOut();
  const [finder, hider] = [seats[winner], seats[otherSeat(winner)]];
  const values = {
    winner: shownName(finder),
    loser: shownName(hider),
    shots: seekers[winner].board.shots.length,
  };
  if (finder.isYou) return duelWords.youFound(values);
  return hider.isYou ? duelWords.foundYours(values) : duelWords.found(values);
}

export function describeEnding(view: DuelView): Record<"headline" | "line" | "verdict", string> {
  const winner = view.ending?.winner ?? null;
  const headline = winner === null ? duelWords.draw() : duelWords.winner(subjectOf(view.seats[winner]));
  const line = describeHowItEnded(view);
  return { headline, line, verdict: duelWords.verdict({ headline, line }) };
}

export function giveUpQuestion({ seats, seekers, holder }: DuelView): Question {
  const other = otherSeat(holder);
  return {
    title: duelQuestionsWords.giveUpTitle(),
    text: seekers[other].isOut
      ? duelQuestionsWords.giveUpDraws()
      : duelQuestionsWords.giveUpLoses(subjectOf(seats[other])),
    details: [],
    ask: duelQuestionsWords.giveUpTitle(),
    yes: duelQuestionsWords.giveUpYes(),
    no: duelQuestionsWords.keepThinking(),
  };
}

export function answerQuestion({ seekers, holder }: DuelView, isLastChance: boolean): Question {
  const seeker = seekers[holder];
  const risk = isLastChance
    ? duelQuestionsWords.wrongLoses()
    : duelQuestionsWords.wrongCosts({ left: answersLeft(seeker) - 1 });
  return {
    title: duelQuestionsWords.answerTitle(),
    text: `${duelQuestionsWords.yourAnswer({ posts: seeker.board.marks.post })} ${risk}`,
    details: [],
    ask: duelQuestionsWords.answerAsk(),
    yes: duelQuestionsWords.answerYes(),
    no: duelQuestionsWords.keepThinking(),
  };
}

export function lastShotQuestion(cannon: Cannon): Question {
  return {
    title: duelQuestionsWords.lastShotTitle(),
    text: duelQuestionsWords.lastShotLoses({ cannon }),
    details: [],
    ask: duelQuestionsWords.lastShotAsk(),
    yes: duelQuestionsWords.lastShotYes(),
    no: duelQuestionsWords.keepThinking(),
  };
}

export function dealQuestion(): Question {
  return {
    title: duelQuestionsWords.dealTitle(),
    text: duelQuestionsWords.dealReplaces(),
    details: [],
    ask: duelQuestionsWords.dealTitle(),
    yes: duelQuestionsWords.dealYes(),
    no: duelQuestionsWords.keepMine(),
  };
}

export function newDuelQuestion(): Question {
  return {
    title: duelQuestionsWords.newDuelTitle(),
    text: duelQuestionsWords.newDuelKeepsThis(),
    details: [],
    ask: duelQuestionsWords.newDuelTitle(),
    yes: duelQuestionsWords.newDuelYes(),
    no: duelQuestionsWords.keepPlaying(),
  };
}
