import type { DiceScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import { diceReviewDialogWords } from "../words/dice-review-dialog.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { ReviewWait } from "./ReviewWait.tsx";

interface Props {
  readonly scene: DiceScene;
  onRetry(): void;
  onClose(): void;
}

export default function DiceReviewDialog({ scene, onRetry, onClose }: Props): ReactNode {
  const { review, reviewWait } = scene;
  if (review === null) {
    return (
      <Dialog title={sitePlayWords.review()} onClose={onClose}>
        <ReviewWait wait={reviewWait} onRetry={onRetry} />
      </Dialog>
    );
  }
  return (
    <Dialog title={review.title} onClose={onClose}>
      <p>{review.verdict}</p>
      <table>
        <thead>
          <tr>
            <th>{diceReviewDialogWords.roll()}</th>
            <th className="words">{diceReviewDialogWords.luck()}</th>
            <th className="words">{diceReviewDialogWords.move()}</th>
          </tr>
        </thead>
        <tbody>
          {review.steps.map(({ number, roll, luck, move, cost }) => (
            <tr key={number}>
              <td>{roll}</td>
              <td className="words">{luck}</td>
              <td className="words">
                {move}
                <strong className="bad stack">{cost}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <details className="small">
        <summary>{sitePlayWords.details()}</summary>
        <p className="muted">{review.details}</p>
      </details>
    </Dialog>
  );
}
