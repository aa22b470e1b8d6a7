import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { siteWords } from "../words/site.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import { useWatch } from "./use-watch.ts";

export function SoundSwitch(): ReactNode {
  const { settings } = useSession();
  const { sound } = useWatch(settings);
  const name = sound ? siteWords.mute() : siteWords.unmute();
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
