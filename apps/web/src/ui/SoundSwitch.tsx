import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import { useWatch } from "./use-watch.ts";

export function SoundSwitch(): ReactNode {
  const { settings } = useSession();
  const { sound } = useWatch(settings);
  const name = sound ? "Mute" : "Unmute";
  return (
    <Button
      className="icon-button"
      aria-label={name}
      title={name}
      onClick={() => settings.change({ sound: !sound })}
    >
      <Icon name={sound ? "sound" : "muted"} />
    </Button>
  );
}
