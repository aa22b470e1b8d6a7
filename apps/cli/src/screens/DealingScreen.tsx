import { type AnyOpening, DealingController } from "@tinderbox/engine/play";
import { Text } from "ink";
import type { ReactNode } from "react";
import { Screen } from "../ui/Screen.tsx";
import { useController } from "../ui/use-controller.ts";
import { useScreenContext } from "./screen-context.ts";

export function DealingScreen({
  dealing,
  canRetry,
}: {
  dealing: Extract<AnyOpening, { kind: "dealing" }>;
  canRetry: boolean;
}): ReactNode {
  const { coach, go, leave } = useScreenContext();
  const { scene, dispatch } = useController(
    () => new DealingController(dealing, coach),
    (event) => {
      if (event.kind === "dealt") go(event.opening);
      if (event.kind === "refused" && !canRetry)
        go({ kind: "refusal", reason: "no-deal", message: event.speech });
    },
  );
  return (
    <Screen
      title="Dealing"
      bindings={[
        scene.hasFailed === true && {
          keys: ["r"],
          label: "try again",
          run: () => dispatch({ kind: "retry" }),
        },
        leave,
      ]}
    >
      <Text>{scene.text}</Text>
    </Screen>
  );
}
