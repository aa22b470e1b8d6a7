import {
  capitalised,
  DICE_REVIEW_EXPLAINED,
  type DiceReview,
  describeCost,
  describeDiceMove,
  describeRoll,
  signed,
  splitScore,
} from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Bar } from "../ui/Bar.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Figures } from "../ui/Figures.tsx";
import "./review.css";

interface Props {
  readonly review: DiceReview | null;
  readonly reviewWait: string | null;
  onRetry(): void;
  onClose(): void;
}

export function DiceReviewDialog({ review, reviewWait, onRetry, onClose }: Props): ReactNode {
  if (review === null) {
    return (
      <Dialog title="Review" onClose={onClose}>
        <p role="status">{reviewWait}</p>
        <Button onClick={onRetry}>Try again</Button>
      </Dialog>
    );
  }
  const { par, luck, mistakes } = splitScore(review);
  const most = Math.max(1, ...review.steps.map((step) => Math.abs(step.luck)));
  const rows = review.steps.map((step, index) => ({ step, number: index + 1 }));
  return (
    <Dialog title={`Where ${review.score} came from`} onClose={onClose}>
      <Figures figures={{ Par: par, Luck: luck, Mistakes: mistakes }} />
      <p className="muted small">{DICE_REVIEW_EXPLAINED}</p>
      <table>
        <thead>
          <tr>
            <th>Roll</th>
            <th className="words" colSpan={2}>
              Luck
            </th>
            <th className="words">Move</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ step, number }) => (
            <tr key={number}>
              <td>{describeRoll(step.roll)}</td>
              <td>{step.roll && signed(step.luck, 2)}</td>
              <td width="20%">
                {step.roll && (
                  <Bar
                    value={Math.abs(step.luck)}
                    most={most}
                    colour={step.luck > 0 ? "var(--bad)" : "var(--good)"}
                  />
                )}
              </td>
              <td className="words">
                {capitalised(describeDiceMove(step.move))}
                <strong className="bad stack">{describeCost(step)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
