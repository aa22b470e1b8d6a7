import { courseOf } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { destinationOf } from "../destination.ts";
import { learningChoices } from "../menu.ts";
import { inColumns } from "../plain/columns.ts";
import { arrows } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useScreenContext } from "./screen-context.ts";

export function LearnScreen(): ReactNode {
  const { run, go, leave } = useScreenContext();
  const [choices] = useState(() => learningChoices(run));
  const { next, summary, chapters } = courseOf(run);
  const [chosen, setChosen] = useState((next?.number ?? 1) - 1);
  const lines = inColumns(
    choices.map((choice, at) => [
      chapters[at]?.isDone ? "✓" : `${chapters[at]?.number ?? ""}`,
      choice.title,
      choice.summary,
    ]),
  );

  function open(index: number): void {
    const choice = choices[index];
    if (choice) go(destinationOf(run, choice.leadsTo));
  }

  return (
    <Screen
      title="Learn"
      message={{ text: summary, tone: next ? undefined : "good" }}
      bindings={[
        arrows("↑↓", "choose", (step) => setChosen((chosen + step.row + choices.length) % choices.length)),
        { keys: ["enter", " "], label: "open", run: () => open(chosen) },
        leave,
      ]}
    >
      <List lines={lines} chosen={chosen} onOpen={open} />
    </Screen>
  );
}
