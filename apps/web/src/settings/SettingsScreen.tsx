import { explainClock, LANGUAGE_NAMES, MOTIONS, type SettingsStore, THEMES } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import type { LanguageChoice } from "../shell/language.ts";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Linked } from "../ui/Linked.tsx";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { settingsPageWords } from "../words/settings-page.ts";
import { siteWords } from "../words/site.ts";
import { Erase } from "./Erase.tsx";
import "./settings.css";

type Settings = ReturnType<SettingsStore["getSnapshot"]>;

const ON_OFF = [true, false];

interface Props<Name extends keyof Settings> {
  readonly name: Name;
  readonly title: string;
  readonly values: readonly (Settings[Name] & (keyof typeof VALUE_NAMES | boolean))[];
}

const VALUE_NAMES = {
  true: settingsPageWords.on,
  false: settingsPageWords.off,
  system: settingsPageWords.system,
  light: settingsPageWords.light,
  dark: settingsPageWords.dark,
  reduced: settingsPageWords.reduced,
};

function Setting<Name extends keyof Settings>({ name, title, values }: Props<Name>): ReactNode {
  const { settings } = useSession();
  const chosen = useWatch(settings)[name];
  return (
    <fieldset className="setting">
      <legend>{title}</legend>
      <div className="buttons">
        {values.map((value) => (
          <Button
            key={`${value}`}
            aria-pressed={value === chosen}
            onClick={() => settings.change({ [name]: value })}
          >
            {VALUE_NAMES[`${value}` as keyof typeof VALUE_NAMES]()}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function LanguageSetting(): ReactNode {
  const { settings, language } = useSession();
  return (
    <label className="field setting">
      {settingsPageWords.language()}
      <select
        value={useWatch(settings).language}
        onChange={({ target }) => void language.choose(target.value as LanguageChoice)}
      >
        <option value="system">{settingsPageWords.system()}</option>
        {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export default function SettingsScreen(): ReactNode {
  const language = useWatch(useSession().language);
  return (
    <Page title={siteWords.settings()} isNarrow>
      <div className="card">
        <LanguageSetting />
        <Setting name="theme" title={settingsPageWords.theme()} values={THEMES} />
        <Setting name="sound" title={settingsPageWords.sound()} values={ON_OFF} />
        <Setting name="motion" title={settingsPageWords.motion()} values={MOTIONS} />
        <Setting name="throwsDice" title={settingsPageWords.throwsDice()} values={ON_OFF} />
        <Setting name="showsChances" title={settingsPageWords.showsChances()} values={ON_OFF} />
        <Setting name="showsClock" title={settingsPageWords.showsClock()} values={ON_OFF} />
        <p className="muted small">{explainClock()}</p>
      </div>
      <p className="muted small">
        <Linked text={settingsPageWords.note()} to={["#/stats"]} />
      </p>
      <p>
        <a href="#/about">{settingsPageWords.about()}</a>
      </p>
      <Erase key={language} />
    </Page>
  );
}
