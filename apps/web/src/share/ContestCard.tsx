import type { Contest } from "@tinderbox/engine/play";
import { Fragment, type ReactNode } from "react";
import "./contest.css";

interface Props {
  readonly contest: Contest | null;
  /** Whether there is room only for the player's result and the best friend's. */
  readonly isBrief?: boolean;
}

/** Friends' results to beat, and at the end the verdict with the results that it rests on. */
export function ContestCard({ contest, isBrief }: Props): ReactNode {
  if (contest === null) return null;
  const sides = isBrief ? contest.sides.slice(0, 2) : contest.sides;
  return (
    <section className="card contest" aria-label={isBrief ? contest.title : undefined}>
      <p>
        <strong>{contest.text}</strong>
      </p>
      {sides.length > 0 && (
        <dl>
          {sides.map(({ name, text }) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </Fragment>
          ))}
        </dl>
      )}
    </section>
  );
}

/** For the menu: whatever the brief card of an ending does not show. */
export function OtherResults({ contest, isOver }: { contest: Contest | null; isOver: boolean }): ReactNode {
  return contest && (!isOver || contest.sides.length > 2) && <ContestCard contest={contest} />;
}
