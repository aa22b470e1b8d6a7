import type { DiceScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { siteWords } from "../words/site.ts";

/** Stands in for a review while the coach thinks, or after it has failed. */
export function ReviewWait({ wait, onRetry }: { wait: DiceScene["reviewWait"]; onRetry(): void }): ReactNode {
  if (wait === null) return null;
  return (
    <>
      <p role="status" aria-busy={wait.isThinking}>
        {wait.text}
      </p>
      {wait.hasFailed && <Button onClick={onRetry}>{siteWords.tryAgain()}</Button>}
    </>
  );
}
