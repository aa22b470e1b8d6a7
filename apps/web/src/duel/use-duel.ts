import type { DuelAction, DuelMatch, DuelScene, SeatNumber } from "@tinderbox/engine/play";
import { DuelController } from "@tinderbox/engine/play";
import { useState } from "react";
import { type Firing, useFiring } from "../board/use-firing.ts";
import { useSession } from "../shell/session.ts";
import { useOpeningWords } from "../ui/announcer.tsx";
import { useSound } from "../ui/sound.ts";
import { type Controls, useController } from "../ui/use-controller.ts";

export interface Duel<Scene extends DuelScene = DuelScene> extends Controls<DuelAction, Scene> {
  /** Whether it ended on this screen, so that the posts rise. */
  readonly hasJustEnded: boolean;
  /** A seat's latest shot, while it is worth animating. */
  firingOf(seat: SeatNumber): Firing | null;
}

/** A duel's controller, with the sounds and animations of its events. */
export function useDuel(match: DuelMatch): Duel {
  const session = useSession();
  const sound = useSound();
  const firings = [useFiring(), useFiring()] as const;
  function clearFirings(): void {
    for (const [, show] of firings) show(null);
  }
  const [hasJustEnded, setJustEnded] = useState(false);
  const controls = useController(
    (coach) => new DuelController(match, coach, { settings: session.settings }),
    (event) => {
      switch (event.kind) {
        case "fired":
          // Otherwise the other side's last shot would run again when its board comes up.
          if (event.isLarge) clearFirings();
          return firings[event.seat][1](event.fired);
        case "marked":
          return sound("mark");
        case "drew":
          return event.hasBent ? sound("mark") : undefined;
        case "hidden":
          return sound("tile");
        case "answered":
          clearFirings();
          return sound(event.isRight ? "exit" : "bounce");
        case "ended":
          clearFirings();
          setJustEnded(true);
          return sound(event.isWin ? "win" : "loss");
        case "next":
          return session.open({ after: match });
      }
    },
  );
  const { scene } = controls;
  useOpeningWords(`${scene.introduction} ${scene.headline}`);
  return { ...controls, hasJustEnded, firingOf: (seat) => firings[seat][0] };
}
