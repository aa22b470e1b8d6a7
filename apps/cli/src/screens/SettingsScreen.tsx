import { type ReactNode, useState } from "react";
import { arrows } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { useScreenContext } from "./screen-context.ts";

const SWITCHES = [
  { name: "bell", text: "Ring the bell when a game ends" },
  { name: "mouse", text: "Play with the mouse (turn it off to select text)" },
] as const;

export function SettingsScreen(): ReactNode {
  const { settings, leave } = useScreenContext();
  const values = useWatch(settings);
  const [chosen, setChosen] = useState(0);

  function toggle(index: number): void {
    const name = SWITCHES[index]?.name;
    setChosen(index);
    if (name !== undefined) settings.change({ [name]: !values[name] });
  }

  return (
    <Screen
      title="Settings"
      bindings={[
        arrows("↑↓", "choose", (step) => setChosen((chosen + step.row + SWITCHES.length) % SWITCHES.length)),
        { keys: ["enter", " "], label: "change", run: () => toggle(chosen) },
        leave,
      ]}
    >
      <List
        lines={SWITCHES.map(({ name, text }) => `${values[name] ? "[on] " : "[off]"} ${text}`)}
        chosen={chosen}
        onOpen={toggle}
      />
    </Screen>
  );
}
