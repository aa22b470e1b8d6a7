import type { DuelScene, DuelSide, SeatNumber } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

const HEART = "M12 21C4 15 2 11.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 3-2 6.5-10 12.5z";

/**
 * The class that gives a seat its colour and its sign. It goes by who sits there, so that both stay with a player
 * when a rematch swaps the seats. A person is warm beside a computer, and so is Red beside Blue.
 */
export function colourOf({ seats: [first, second] }: Pick<DuelScene, "seats">, seat: SeatNumber): string {
  const isFirstWarm = first.isComputer === second.isComputer ? first.name > second.name : second.isComputer;
  return isFirstWarm === (seat === 0) ? "warm-side" : "cool-side";
}

function AnswersLeft({ answersLeft, answersText }: DuelSide): ReactNode {
  return (
    <span className="answers-left" role="img" aria-label={answersText} title={answersText}>
      {answersLeft.map((isLeft, at) => (
        <svg key={at} viewBox="0 0 24 24" aria-hidden="true" className={isLeft ? "left" : "spent"}>
          <path d={HEART} />
        </svg>
      ))}
    </span>
  );
}

/** A player's sign and name. It is filled in for the player who is to act, and for the winner. */
export function NamePlate({
  name,
  isLit,
  children,
}: {
  name: string;
  isLit: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <span className={isLit ? "name-plate lit" : "name-plate"}>
      <bdi translate="no">{name}</bdi>
      {children}
    </span>
  );
}

export function SidePlate({ side }: { side: DuelSide }): ReactNode {
  return (
    <NamePlate name={side.name} isLit={side.isUp || side.isWinner}>
      <AnswersLeft {...side} />
    </NamePlate>
  );
}
