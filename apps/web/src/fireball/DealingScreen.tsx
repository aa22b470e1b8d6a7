import { type AnyOpening, DealingController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { useController } from "../ui/use-controller.ts";
import { siteWords } from "../words/site.ts";
import { sitePlayWords } from "../words/site-play.ts";

export function DealingScreen({ dealing }: { dealing: Extract<AnyOpening, { kind: "dealing" }> }): ReactNode {
  const session = useSession();
  const { scene, dispatch } = useController(
    (coach) => new DealingController(dealing, coach),
    (event) => event.kind === "dealt" && session.settle(event.opening),
  );
  return (
    <Page title={sitePlayWords.dealing()} isNarrow>
      <div className="card">
        <p role="status">{scene.text}</p>
        {scene.isThinking && <progress aria-label={sitePlayWords.makingPuzzle()} />}
        {scene.hasFailed && (
          <Button onClick={() => dispatch({ kind: "retry" })}>{siteWords.tryAgain()}</Button>
        )}
      </div>
    </Page>
  );
}
