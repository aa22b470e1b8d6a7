import type { Message } from "../../core/words.ts";
import { telltaleMessages } from "../../words/telltale.ts";
import { type Flight, fly, flyAll } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { sayAll } from "../pictures/picture.ts";
import { knownShot, outcomeOf } from "../shots.ts";
import { type FireballView, markedField } from "../view.ts";
import { type Subject, YOU } from "./subject.ts";

/** A cannon that tells a wrong answer from the truth. */
export interface Telltale {
  readonly wasFired: boolean;
  readonly truth: Flight;
  readonly answer: Flight;
  /** The hidden posts that the answer lacks, and its posts that are not there. Only in fog can one list be empty. */
  readonly missed: readonly Cell[];
  readonly mistaken: readonly Cell[];
}

/** The first fired shot that the answer contradicts; or else the unfired cannon that shows it most simply. */
export function findTelltale(view: FireballView): Telltale | null {
  const { revealed: field } = view;
  if (view.ending !== "wrong" || field === null) return null;
  const marked = view.marks.post;
  const missed = field.posts.filter((post) => !marked.includes(post));
  const mistaken = marked.filter((post) => !field.posts.includes(post));
  const compare = (truth: Flight): Telltale => ({
    wasFired: knownShot(view.shots, truth.cannon) !== null,
    truth,
    answer: fly(markedField(view), truth.cannon),
    missed,
    mistaken,
  });
  // A ball that never enters the board leaves nothing to draw, so it counts as a long path.
  const length = ({ truth, answer }: Telltale): number =>
    (truth.path.length || 99) + (answer.path.length || 99);
  const fired = view.shots.map(({ cannon }) => compare(fly(field, cannon)));
  const all = flyAll(field)
    .map(compare)
    .sort((a, b) => length(a) - length(b));
  return [...fired, ...all].find(({ truth, answer }) => truth.result !== answer.result) ?? null;
}

/** Says first if the answer was wrong only in how many posts it had. */
export function explainTelltale(
  { wasFired, truth, answer, missed, mistaken }: Telltale,
  subject: Subject,
): Message[] {
  const { cannon } = truth;
  const difference = [
    ...(wasFired
      ? [telltaleMessages.ruledOut({ ...subject, cannon }), telltaleMessages.ballDid(outcomeOf(truth))]
      : [telltaleMessages.wouldHaveShown({ cannon }), telltaleMessages.ballDoes(outcomeOf(truth))]),
    telltaleMessages.ballWould({ ...subject, ...outcomeOf(answer) }),
  ];
  if (mistaken.length === 0)
    return [telltaleMessages.missedPosts({ ...subject, posts: missed, count: missed.length }), ...difference];
  return missed.length === 0
    ? [telltaleMessages.extraPosts({ cellChoices: mistaken }), ...difference]
    : difference;
}

export function describeTelltale(telltale: Telltale): string {
  return sayAll(explainTelltale(telltale, YOU));
}
