import type { DiceAction, DiceMatch, DiceScene } from "@tinderbox/engine/play";
import { DiceController } from "@tinderbox/engine/play";
import { useEffect, useState } from "react";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "../ui/announcer.tsx";
import { useSound } from "../ui/sound.ts";
import type { Controls } from "../ui/use-controller.ts";
import { useController } from "../ui/use-controller.ts";

/** A dice controller, with the sounds of its events. */
export function useDice(match: DiceMatch, isLesson = false): Controls<DiceAction, DiceScene> {
  const session = useSession();
  const sound = useSound();
  const announce = useAnnounce();
  const [game] = useState(
    () =>
      new DiceController(match, session.coach, {
        throwsDice: session.settings.getSnapshot().throwsDice,
        isLesson,
        scores: session.run,
        later: (work) => setTimeout(work),
      }),
  );
  useEffect(() => announce(game.getSnapshot().scene.speech), [announce, game]);
  return useController(
    () => game,
    (event) => {
      if (event.kind === "moved" && event.hasRemoved) sound("tile");
      if (event.kind === "moved" && event.hasRolled) sound("dice", 0.1);
      if (event.kind === "ended") sound(event.isWin ? "win" : "loss", 0.6);
      if (event.kind === "next") session.open({ after: match });
    },
  );
}
