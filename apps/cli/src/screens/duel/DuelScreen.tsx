import { DuelController, type DuelMatch } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { useController } from "../../ui/use-controller.ts";
import { usePace } from "../../ui/use-pace.ts";
import { NO_ROUTES } from "../fireball/use-flight.ts";
import { useScreenContext } from "../screen-context.ts";
import { CoverScreen } from "./CoverScreen.tsx";
import { HidingScreen } from "./HidingScreen.tsx";
import { OverScreen } from "./OverScreen.tsx";
import { RaceScreen } from "./RaceScreen.tsx";

export function DuelScreen({ match }: { match: DuelMatch }): ReactNode {
  const { open, coach, settings } = useScreenContext();
  const [duel] = useState(() => new DuelController(match, coach, { settings }));
  const [otherRoutes, setOtherRoutes] = useState(NO_ROUTES);
  const { scene, dispatch } = useController(
    () => duel,
    (event) => {
      if (event.kind === "next") open({ after: match });
      if (event.kind === "fired" && !event.isLarge)
        setOtherRoutes(event.fired.route ? [event.fired.route] : NO_ROUTES);
    },
  );
  usePace(scene.pause, `${scene.turns}`, () => dispatch({ kind: "step" }));

  switch (scene.phase) {
    case "cover":
      return <CoverScreen scene={scene} onGoOn={() => dispatch({ kind: "go-on" })} />;
    case "hiding":
      return <HidingScreen duel={duel} scene={scene} />;
    case "racing":
      return <RaceScreen key={scene.own.seat} duel={duel} scene={scene} otherRoutes={otherRoutes} />;
    case "over":
      return <OverScreen duel={duel} scene={scene} />;
  }
}
