import { CLOCK_EXPLAINED, type Settings } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { arrows } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { useScreenContext } from "./screen-context.ts";

interface Switch {
  readonly name: keyof Settings;
  readonly text: string;
  readonly note?: string;
}

const SWITCHES: readonly Switch[] = [
  { name: "bell", text: "Ring the bell when a game ends" },
  { name: "mouse", text: "Play with the mouse (turn it off to select text)" },
  { name: "motion", text: "Reduce motion: draw each path at once" },
  { name: "throwsDice", text: "Throw the dice yourself when you play alone" },
  {
    name: "showsChances",
    text: "Show the chances in dice matches",
    note: "The hint and the review always give them.",
  },
  { name: "showsClock", text: "Show a running clock in riddles", note: CLOCK_EXPLAINED },
];

export function SettingsScreen(): ReactNode {
  const { settings, leave } = useScreenContext();
  const now = useWatch(settings);
  const isOn = ({ name }: Switch): boolean =>
    name === "motion" ? now.motion === "reduced" : now[name] === true;
  const [chosen, setChosen] = useState(0);

  function toggle(index: number): void {
    const picked = SWITCHES[index];
    setChosen(index);
    if (picked?.name === "motion") settings.change({ motion: isOn(picked) ? "system" : "reduced" });
    else if (picked) settings.change({ [picked.name]: !isOn(picked) });
  }

  return (
    <Screen
      title="Settings"
      message={{ text: SWITCHES[chosen]?.note ?? "" }}
      bindings={[
        arrows("↑↓", "choose", (step) => setChosen((chosen + step.row + SWITCHES.length) % SWITCHES.length)),
        { keys: ["enter", " "], label: "change", run: () => toggle(chosen) },
        leave,
      ]}
    >
      <List
        lines={SWITCHES.map((each) => `${isOn(each) ? "[on] " : "[off]"} ${each.text}`)}
        chosen={chosen}
        onOpen={toggle}
      />
    </Screen>
  );
}
