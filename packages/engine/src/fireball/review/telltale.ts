import { type Flight, fly, flyAll } from "../flight.ts";
import { knownShot } from "../shots.ts";
import { type FireballView, markedField } from "../view.ts";
import { whatHappened, whatWouldHappen } from "../wording.ts";

/** A cannon that tells a wrong answer from the truth. */
export interface Telltale {
  readonly wasFired: boolean;
  readonly truth: Flight;
  readonly answer: Flight;
}

/** The first fired shot that the answer contradicts; or else the unfired cannon that shows it most simply. */
export function findTelltale(view: FireballView): Telltale | null {
  const { revealed: field } = view;
  if (view.ending !== "wrong" || field === null) return null;
  const compare = (truth: Flight): Telltale => ({
    wasFired: knownShot(view.shots, truth.cannon) !== null,
    truth,
    answer: fly(markedField(view), truth.cannon),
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

export function describeTelltale({ wasFired, truth, answer }: Telltale): string {
  const difference = `it ${whatHappened(truth.result)}, but with your posts it would ${whatWouldHappen(answer.result)}`;
  return wasFired
    ? `${truth.cannon} had already ruled your answer out: ${difference}.`
    : `${truth.cannon} would have shown the difference: it would ${whatWouldHappen(truth.result)}, but with your posts it would ${whatWouldHappen(answer.result)}.`;
}
