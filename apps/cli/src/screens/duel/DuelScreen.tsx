import { DuelController, type DuelMatch } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { useController } from "../../ui/use-controller.ts";
import { useScreenContext } from "../screen-context.ts";
import { CoverScreen } from "./CoverScreen.tsx";
import { HidingScreen } from "./HidingScreen.tsx";
import { OverScreen } from "./OverScreen.tsx";
import { RaceScreen } from "./RaceScreen.tsx";

export function DuelScreen({ match }: { match: DuelMatch }): ReactNode {
  const { open, coach, settings } = useScreenContext();
  const [duel] = useState(() => new DuelController(match, coach, { settings }));
  const { scene, dispatch } = useController(
    () => duel,
    (event) => event.kind === "next" && open({ after: match }),
  );

  switch (scene.phase) {
    case "cover":
      return <CoverScreen scene={scene} onGoOn={() => dispatch({ kind: "go-on" })} />;
    case "hiding":
      return <HidingScreen duel={duel} scene={scene} />;
    case "racing":
      return <RaceScreen key={scene.own.seat} duel={duel} scene={scene} />;
    case "over":
      return <OverScreen duel={duel} scene={scene} />;
  }
}
