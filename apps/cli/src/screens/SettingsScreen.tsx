import {
  currentLanguage,
  eraseWords,
  explainClock,
  LANGUAGE_NAMES,
  type Settings,
} from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { arrows } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { padEnd, widthOf } from "../width.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { EraseScreen } from "./EraseScreen.tsx";
import { LanguageScreen } from "./LanguageScreen.tsx";
import { useScreenContext } from "./screen-context.ts";

interface Switch {
  readonly name: keyof Settings;
  readonly text: string;
  readonly note?: string;
}

const listSwitches = (): Switch[] => [
  { name: "bell", text: screensWords.bell() },
  { name: "mouse", text: screensWords.mouse() },
  { name: "motion", text: screensWords.motion() },
  { name: "throwsDice", text: screensWords.throwsDice() },
  {
    name: "showsChances",
    text: screensWords.showsChances(),
    note: screensWords.chancesNote(),
  },
  { name: "showsClock", text: screensWords.showsClock(), note: explainClock() },
];

export function SettingsScreen(): ReactNode {
  const { settings, leave } = useScreenContext();
  const switches = listSwitches();
  const now = useWatch(settings);
  const isOn = ({ name }: Switch): boolean =>
    name === "motion" ? now.motion === "reduced" : now[name] === true;
  const [chosen, setChosen] = useState(0);
  const [page, setPage] = useState<"language" | "erase" | null>(null);

  const [on, off] = [`[${screensWords.on()}]`, `[${screensWords.off()}]`];
  const lines = switches.map(
    (each) => `${padEnd(isOn(each) ? on : off, Math.max(widthOf(on), widthOf(off)))} ${each.text}`,
  );
  lines.push(
    screensWords.languageIs({ name: LANGUAGE_NAMES[currentLanguage()] ?? "?" }),
    `${eraseWords.title()}…`,
  );

  function toggle(index: number): void {
    const picked = switches[index];
    setChosen(index);
    if (picked?.name === "motion") settings.change({ motion: isOn(picked) ? "system" : "reduced" });
    else if (picked) settings.change({ [picked.name]: !isOn(picked) });
    else setPage(index === switches.length ? "language" : "erase");
  }

  if (page === "language") return <LanguageScreen onDone={() => setPage(null)} />;
  if (page === "erase") return <EraseScreen onKeep={() => setPage(null)} />;
  return (
    <Screen
      title={screensWords.settings()}
      message={{ text: switches[chosen]?.note ?? "" }}
      bindings={[
        arrows("↑↓", keysWords.choose(), (step) =>
          setChosen((chosen + step.row + lines.length) % lines.length),
        ),
        {
          keys: ["enter", " "],
          label: chosen < switches.length ? keysWords.change() : keysWords.open(),
          run: () => toggle(chosen),
        },
        leave,
      ]}
    >
      <List lines={lines} chosen={chosen} onOpen={toggle} />
    </Screen>
  );
}
