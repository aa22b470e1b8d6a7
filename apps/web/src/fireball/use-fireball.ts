import type { FireballAction, FireballScene } from "@tinderbox/engine/play";
import { type FireballController, spokenPosition } from "@tinderbox/engine/play";
import { useEffect, useState } from "react";
import type { Firing } from "../board/firing.ts";
import { useFiring } from "../board/use-firing.ts";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "../ui/announcer.tsx";
import { useSound } from "../ui/sound.ts";
import type { Controls } from "../ui/use-controller.ts";
import { useController } from "../ui/use-controller.ts";

export interface FireballControls extends Controls<FireballAction, FireballScene> {
  readonly firing: Firing | null;
  /** Whether it ended on this screen, so that the posts rise. */
  readonly hasJustEnded: boolean;
}

/** A Fireball controller, with the sounds and animations of its events. */
export function useFireball(controller: FireballController): FireballControls {
  const { match } = controller;
  const session = useSession();
  const sound = useSound();
  const announce = useAnnounce();
  const [firing, showFiring] = useFiring();
  const [hasJustEnded, setJustEnded] = useState(false);
  const { size } = match.store.view;
  useEffect(() => announce(spokenPosition(match.store.view)), [announce, match]);

  const controls = useController(
    () => controller,
    (event) => {
      if (event.kind === "fired") showFiring(size, event.fired);
      if (event.kind === "marked") sound("mark");
      if (event.kind === "next") session.playNext(match);
      if (event.kind === "next-lesson") session.go(`#/learn/${event.id ?? ""}`);
      if (event.kind !== "ended") return;
      showFiring(size, null);
      sound(event.isWin ? "win" : "loss");
      setJustEnded(true);
    },
  );
  return { ...controls, firing, hasJustEnded };
}
