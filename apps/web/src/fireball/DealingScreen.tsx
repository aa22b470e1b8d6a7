import { type AnyOpening, DealingController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { useController } from "../ui/use-controller.ts";

export function DealingScreen({ dealing }: { dealing: Extract<AnyOpening, { kind: "dealing" }> }): ReactNode {
  const session = useSession();
  const { scene, dispatch } = useController(
    (coach) => new DealingController(dealing, coach),
    (event) => event.kind === "dealt" && session.settle(event.opening),
  );
  return (
    <Page title="Dealing" isNarrow>
      <div className="card">
        <p role="status">{scene.text}</p>
        {scene.isThinking && <progress aria-label="Making the puzzle" />}
        {scene.hasFailed && <Button onClick={() => dispatch({ kind: "retry" })}>Try again</Button>}
      </div>
    </Page>
  );
}
