import type { Dealing } from "@tinderbox/engine/play";
import { type AnyMatch, DealingController } from "@tinderbox/engine/play";
import { Text } from "ink";
import type { ReactNode } from "react";
import { toOpening } from "../destination.ts";
import { Screen } from "../ui/Screen.tsx";
import { useController } from "../ui/use-controller.ts";
import { useScreenContext } from "./screen-context.ts";

export function DealingScreen({ dealing }: { dealing: Dealing<AnyMatch> }): ReactNode {
  const { coach, go, leave } = useScreenContext();
  const { scene, dispatch } = useController(
    () => new DealingController(dealing, coach),
    (event) => event.kind === "dealt" && go(toOpening(event.opening)),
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
