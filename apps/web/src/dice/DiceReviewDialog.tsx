import {
  capitalised,
  DICE_REVIEW_EXPLAINED,
  type DiceReview,
  describeCost,
  describeDiceMove,
  describeLuck,
  describeRoll,
  judgeDiceGame,
  summariseDiceReview,
} from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

interface Props {
  readonly review: DiceReview | null;
  readonly reviewWait: string | null;
  onRetry(): void;
  onClose(): void;
}

export default function DiceReviewDialog({ review, reviewWait, onRetry, onClose }: Props): ReactNode {
  if (review === null) {
    return (
      <Dialog title="Review" onClose={onClose}>
        <p role="status">{reviewWait}</p>
        <Button onClick={onRetry}>Try again</Button>
      </Dialog>
    );
  }
  const rows = review.steps.map((step, index) => ({ step, number: index + 1 }));
  return (
    <Dialog title={`Where ${review.score} came from`} onClose={onClose}>
      <p>{judgeDiceGame(review)}</p>
      <table>
        <thead>
          <tr>
            <th>Roll</th>
            <th className="words">The dice</th>
            <th className="words">Your move</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ step, number }) => (
            <tr key={number}>
              <td>{describeRoll(step.roll)}</td>
              <td className="words">{capitalised(describeLuck(step))}</td>
              <td className="words">
                {capitalised(describeDiceMove(step.move))}
                <strong className="bad stack">{describeCost(step)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <details className="small">
        <summary>Details</summary>
        <p className="muted">
          {summariseDiceReview(review)} {DICE_REVIEW_EXPLAINED}
        </p>
      </details>
    </Dialog>
  );
}
