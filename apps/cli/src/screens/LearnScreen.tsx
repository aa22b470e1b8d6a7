import { courseOf } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { learningChoices } from "../menu.ts";
import { inColumns } from "../plain/columns.ts";
import { arrows } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { useScreenContext } from "./screen-context.ts";

export function LearnScreen(): ReactNode {
  const { run, open, leave } = useScreenContext();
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

  function pick(index: number): void {
    const choice = choices[index];
    if (choice) open(choice.leadsTo);
  }

  return (
    <Screen
      title={screensWords.learn()}
      message={{ text: summary, tone: next ? undefined : "good" }}
      bindings={[
        arrows("↑↓", keysWords.choose(), (step) =>
          setChosen((chosen + step.row + choices.length) % choices.length),
        ),
        { keys: ["enter", " "], label: keysWords.open(), run: () => pick(chosen) },
        leave,
      ]}
    >
      <List lines={lines} chosen={chosen} onOpen={pick} />
    </Screen>
  );
}
