import { CLOCK_EXPLAINED, capitalised, MOTIONS, THEMES } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";
import "./settings.css";

interface ChoiceProps<Value> {
  readonly title: string;
  readonly values: readonly Value[];
  readonly chosen: Value;
  onChoose(value: Value): void;
}

function nameOf(value: string | boolean): string {
  if (typeof value === "string") return capitalised(value);
  return value ? "On" : "Off";
}

function Choice<Value extends string | boolean>({
  title,
  values,
  chosen,
  onChoose,
}: ChoiceProps<Value>): ReactNode {
  return (
    <fieldset className="setting">
      <legend>{title}</legend>
      <div className="buttons">
        {values.map((value) => (
          <Button key={nameOf(value)} aria-pressed={value === chosen} onClick={() => onChoose(value)}>
            {nameOf(value)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export default function SettingsScreen(): ReactNode {
  const { settings } = useSession();
  const chosen = useWatch(settings);
  return (
    <Page title="Settings" isNarrow>
      <div className="card">
        {" "}
        <Choice
          title="Theme"
          values={THEMES}
          chosen={chosen.theme}
          onChoose={(theme) => settings.change({ theme })}
        />
        <Choice
          title="Sound"
          values={[true, false]}
          chosen={chosen.sound}
          onChoose={(sound) => settings.change({ sound })}
        />
        <Choice
          title="Motion"
          values={MOTIONS}
          chosen={chosen.motion}
          onChoose={(motion) => settings.change({ motion })}
        />
        <Choice
          title="Throw the dice yourself when you play alone"
          values={[true, false]}
          chosen={chosen.throwsDice}
          onChoose={(throwsDice) => settings.change({ throwsDice })}
        />
        <Choice
          title="Show the chances at a dice table"
          values={[true, false]}
          chosen={chosen.showsChances}
          onChoose={(showsChances) => settings.change({ showsChances })}
        />
        <Choice
          title="Show a running clock in riddles"
          values={[true, false]}
          chosen={chosen.showsClock}
          onChoose={(showsClock) => settings.change({ showsClock })}
        />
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
