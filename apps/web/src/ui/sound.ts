import { useSession } from "../shell/session.ts";
import type { Sound } from "./synthesiser.ts";

let context: AudioContext | undefined;

/** Plays a sound after `delay` seconds, unless the player has muted them. Call it from a click or a key. */
export function useSound(): (sound: Sound, delay?: number) => void {
  const { settings } = useSession();
  return (sound, delay = 0) => {
    if (!settings.getSnapshot().sound || !("AudioContext" in window)) return;
    context ??= new AudioContext();
    // A phone suspends it whenever the page goes to the background.
    void context.resume();
    const audio = context;
    // A sound that cannot be fetched is only not heard.
    import("./synthesiser.ts").then(
      ({ playSound }) => playSound(audio, sound, delay),
      () => {},
    );
  };
}
