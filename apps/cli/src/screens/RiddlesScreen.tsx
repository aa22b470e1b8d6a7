import { riddleChoicesOf, SCREENS } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { inColumns } from "../plain/columns.ts";
import { arrows } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { keysWords } from "../words/keys.ts";
import { useScreenContext } from "./screen-context.ts";

export function RiddlesScreen(): ReactNode {
  const { run, open, leave } = useScreenContext();
  const [choices] = useState(() => riddleChoicesOf(run));
  const [chosen, setChosen] = useState(choices.findIndex(({ isOffered }) => isOffered));

  function pick(index: number): void {
    const choice = choices[index];
    if (choice) open(choice.request);
  }

  return (
    <Screen
      title={SCREENS.riddles.title}
      subtitle={SCREENS.riddles.summary}
      bindings={[
        arrows("↑↓", keysWords.choose(), (step) =>
          setChosen((chosen + step.row + choices.length) % choices.length),
        ),
        { keys: ["enter", " "], label: keysWords.open(), run: () => pick(chosen) },
        leave,
      ]}
    >
      <List
        lines={inColumns(choices.map(({ title, detail, note }) => [title, detail, note]))}
        chosen={chosen}
        onOpen={pick}
      />
    </Screen>
  );
}
