import { CLOCK_EXPLAINED, type Settings } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { arrows } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { useScreenContext } from "./screen-context.ts";

interface Switch {
  readonly text: string;
  readonly isOn: boolean;
  readonly note?: string;
  readonly toggled: Partial<Settings>;
}

function switchesOf({ bell, mouse, motion, throwsDice, showsClock, showsChances }: Settings): Switch[] {
  const isStill = motion === "reduced";
  return [
    { text: "Ring the bell when a game ends", isOn: bell, toggled: { bell: !bell } },
    { text: "Play with the mouse (turn it off to select text)", isOn: mouse, toggled: { mouse: !mouse } },
    {
      text: "Reduce motion: draw each path at once",
      isOn: isStill,
      toggled: { motion: isStill ? "system" : "reduced" },
    },
    {
      text: "Throw the dice yourself when you play alone",
      isOn: throwsDice,
      toggled: { throwsDice: !throwsDice },
    },
    {
      text: "Show the chances in dice matches",
      isOn: showsChances,
      note: "The hint and the review always give them.",
      toggled: { showsChances: !showsChances },
    },
    {
      text: "Show a running clock in riddles",
      isOn: showsClock,
      note: CLOCK_EXPLAINED,
      toggled: { showsClock: !showsClock },
    },
  ];
}

export function SettingsScreen(): ReactNode {
  const { settings, leave } = useScreenContext();
  const switches = switchesOf(useWatch(settings));
  const [chosen, setChosen] = useState(0);

  function toggle(index: number): void {
    setChosen(index);
    settings.change(switches[index]?.toggled ?? {});
  }

  return (
    <Screen
      title="Settings"
      message={{ text: switches[chosen]?.note ?? "" }}
      bindings={[
        arrows("↑↓", "choose", (step) => setChosen((chosen + step.row + switches.length) % switches.length)),
        { keys: ["enter", " "], label: "change", run: () => toggle(chosen) },
        leave,
      ]}
    >
      <List
        lines={switches.map(({ isOn, text }) => `${isOn ? "[on] " : "[off]"} ${text}`)}
        chosen={chosen}
        onOpen={toggle}
      />
    </Screen>
  );
}
