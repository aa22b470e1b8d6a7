import type { DiceScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { PageScreen } from "../PageScreen.tsx";

interface Props {
  readonly wait: NonNullable<DiceScene["reviewWait"]>;
  onRetry(): void;
  onClose(): void;
}

/** Stands in for a review while the coach thinks, or after it has failed. */
export function ReviewWaitScreen({ wait, onRetry, onClose }: Props): ReactNode {
  return (
    <PageScreen
      title="Review"
      lines={[wait.text]}
      bindings={[
        wait.hasFailed === true && { keys: ["enter"], label: "try again", run: onRetry },
        { keys: ["q", "escape", "v"], label: "back", run: onClose },
      ]}
    />
  );
}
