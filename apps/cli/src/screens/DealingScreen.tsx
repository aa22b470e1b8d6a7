import type { Dealing } from "@tinderbox/engine/play";
import { DealingController } from "@tinderbox/engine/play";
import { Text } from "ink";
import type { ReactNode } from "react";
import { toGame } from "../destination.ts";
import { Screen } from "../ui/Screen.tsx";
import { useController } from "../ui/use-controller.ts";
import { useScreenContext } from "./screen-context.ts";

export function DealingScreen({ dealing }: { dealing: Dealing }): ReactNode {
  const { coach, go, leave } = useScreenContext();
  const { scene, dispatch } = useController(
    () => new DealingController(dealing, coach),
    (event) => event.kind === "dealt" && go(toGame(event.match)),
  );
  return (
    <Screen
      title="Riddle"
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
