import { capitalised, THEMES } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";

export function SettingsScreen(): ReactNode {
  const { settings } = useSession();
  const { theme, sound } = useWatch(settings);
  return (
    <Page title="Settings" isNarrow>
      <fieldset className="card">
        <legend className="label">Theme</legend>
        <div className="buttons even">
          {THEMES.map((name) => (
            <Button key={name} aria-pressed={name === theme} onClick={() => settings.change({ theme: name })}>
              {capitalised(name)}
            </Button>
          ))}
        </div>
      </fieldset>
      <fieldset className="card">
        <legend className="label">Sound</legend>
        <div className="buttons even">
          {[true, false].map((isOn) => (
            <Button
              key={String(isOn)}
              aria-pressed={isOn === sound}
              onClick={() => settings.change({ sound: isOn })}
            >
              {isOn ? "On" : "Off"}
            </Button>
          ))}
        </div>
      </fieldset>
      <p className="muted">
        Animation follows your device's setting for reduced motion. To move your games to another device, use
        export and import under <a href="#/stats">Stats</a>.
      </p>
      <p>
        <a href="#/about">About Tinderbox</a>
      </p>
    </Page>
  );
}
