import type { DiceAction, DiceMatch, DiceScene } from "@tinderbox/engine/play";
import { DiceController } from "@tinderbox/engine/play";
import { useSession } from "../shell/session.ts";
import { useOpeningWords } from "../ui/announcer.tsx";
import { useSound } from "../ui/sound.ts";
import type { Controls } from "../ui/use-controller.ts";
import { useController } from "../ui/use-controller.ts";

/** A dice controller, with the sounds of its events. */
export function useDice(match: DiceMatch, isLesson = false): Controls<DiceAction, DiceScene> {
  const session = useSession();
  const sound = useSound();
  const controls = useController(
    (coach) =>
      new DiceController(match, coach, {
        throwsDice: session.settings.getSnapshot().throwsDice,
        isLesson,
        scores: session.run,
        showsBest: true,
      }),
    (event) => {
      if (event.kind === "moved" && event.hasRemoved) sound("tile");
      if (event.kind === "moved" && event.hasRolled) sound("dice", 0.1);
      if (event.kind === "ended") sound(event.isWin ? "win" : "loss", 0.6);
      if (event.kind === "next") session.open({ after: match });
    },
  );
  useOpeningWords(controls.scene.speech);
  return controls;
}
