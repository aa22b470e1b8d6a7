import { DealingController } from "@tinderbox/engine/play";
import { Text } from "ink";
import type { ReactNode } from "react";
import type { Dealing } from "../destination.ts";
import { Screen } from "../ui/Screen.tsx";
import { useController } from "../ui/use-controller.ts";
import { wrap } from "../ui/wrap.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { useScreenContext } from "./screen-context.ts";

export function DealingScreen({ dealing, canRetry }: { dealing: Dealing; canRetry: boolean }): ReactNode {
  const { coach, go, leave } = useScreenContext();
  const { scene, dispatch } = useController(
    () => new DealingController(dealing, coach),
    (event) => {
      if (event.kind === "dealt") go(event.opening);
      if (event.kind === "refused" && !canRetry)
        go({ kind: "refusal", reason: "no-deal", message: event.speech });
    },
  );
  const retry = { keys: ["r"], label: keysWords.tryAgain(), run: () => dispatch({ kind: "retry" }) };
  return (
    <Screen title={screensWords.dealing()} bindings={[scene.hasFailed === true && retry, leave]}>
      <Text>{wrap(scene.text, 78)}</Text>
    </Screen>
  );
}
