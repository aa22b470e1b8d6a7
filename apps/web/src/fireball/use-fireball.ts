import type {
  CommonEvent,
  Controller,
  FireballAction,
  FireballScene,
  LessonEvent,
  LessonScene,
  PlayScene,
} from "@tinderbox/engine/play";
import { useState } from "react";
import { type Firing, useFiring } from "../board/use-firing.ts";
import { useOpeningWords } from "../ui/announcer.tsx";
import { useSound } from "../ui/sound.ts";
import type { Controls } from "../ui/use-controller.ts";
import { useController } from "../ui/use-controller.ts";

export interface BoardControls {
  readonly play: PlayScene;
  readonly firing: Firing | null;
  /** Whether it ended on this screen, so that the posts rise. */
  readonly hasJustEnded: boolean;
  dispatch(action: FireballAction): void;
}

/** A game's or a lesson's controller, with the sounds and animations of its events. */
export function useFireball<Scene extends FireballScene | LessonScene, Event extends LessonEvent>(
  make: () => Controller<FireballAction, Scene, Event>,
  goOn: (lessonId: string | null) => void,
): Controls<FireballAction, Scene> & BoardControls {
  const sound = useSound();
  const [firing, showFiring] = useFiring();
  const [hasJustEnded, setJustEnded] = useState(false);
  const controls = useController(make, (event: LessonEvent | CommonEvent) => {
    if (event.kind === "fired") showFiring(event.fired);
    if (event.kind === "marked" || (event.kind === "drew" && event.hasBent)) sound("mark");
    if (event.kind === "next") goOn(null);
    if (event.kind === "next-lesson") goOn(event.id);
    if (event.kind !== "ended") return;
    showFiring(null);
    sound(event.isWin ? "win" : "loss");
    setJustEnded(true);
  });
  const scene: FireballScene | LessonScene = controls.scene;
  const play = "play" in scene ? scene.play : scene;
  useOpeningWords(play.words.spoken);
  return { ...controls, play, firing, hasJustEnded };
}
