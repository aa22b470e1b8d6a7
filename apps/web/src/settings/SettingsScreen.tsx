import { CLOCK_EXPLAINED, capitalised, MOTIONS, type SettingsStore, THEMES } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";
import "./settings.css";

type Settings = ReturnType<SettingsStore["getSnapshot"]>;

const ON_OFF = [true, false];

interface Props<Name extends keyof Settings> {
  readonly name: Name;
  readonly title: string;
  readonly values: readonly (Settings[Name] & (string | boolean))[];
}

function nameOf(value: string | boolean): string {
  if (typeof value === "string") return capitalised(value);
  return value ? "On" : "Off";
}

function Setting<Name extends keyof Settings>({ name, title, values }: Props<Name>): ReactNode {
  const { settings } = useSession();
  const chosen = useWatch(settings)[name];
  return (
    <fieldset className="setting">
      <legend>{title}</legend>
      <div className="buttons">
        {values.map((value) => (
          <Button
            key={nameOf(value)}
            aria-pressed={value === chosen}
            onClick={() => settings.change({ [name]: value })}
          >
            {nameOf(value)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export default function SettingsScreen(): ReactNode {
  return (
    <Page title="Settings" isNarrow>
      <div className="card">
        <Setting name="theme" title="Theme" values={THEMES} />
        <Setting name="sound" title="Sound" values={ON_OFF} />
        <Setting name="motion" title="Motion" values={MOTIONS} />
        <Setting name="throwsDice" title="Throw the dice yourself when you play alone" values={ON_OFF} />
        <Setting name="showsChances" title="Show the chances at a dice table" values={ON_OFF} />
        <Setting name="showsClock" title="Show a running clock in riddles" values={ON_OFF} />
        <p className="muted small">{CLOCK_EXPLAINED}</p>
      </div>
      <p className="muted small">
        System means whatever your device is set to. To move your games to another device, use Export and
        Import under <a href="#/stats">Stats</a>.
      </p>
      <p>
        <a href="#/about">About Tinderbox</a>
      </p>
    </Page>
  );
}
