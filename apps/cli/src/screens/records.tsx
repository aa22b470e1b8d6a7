// The screens that read the saved games.

import type { Notice } from "@tinderbox/engine/play";
import { ProgressController } from "@tinderbox/engine/play";
import { Text } from "ink";
import { type ReactNode, useMemo, useState } from "react";
import { historyLines } from "../progress-lines.ts";
import { arrows, paging } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useWindowSize } from "../ui/window.ts";
import { wrap } from "../ui/wrap.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { PageScreen } from "./PageScreen.tsx";
import { useScreenContext } from "./screen-context.ts";
import { statisticsPage } from "./statistics-page.ts";

function problemsOf([first, ...more]: readonly string[]): Notice | null {
  return first === undefined
    ? null
    : {
        text: more.length > 0 ? `${first} ${screensWords.moreProblems({ count: more.length })}` : first,
        tone: "bad",
      };
}

export function HistoryScreen(): ReactNode {
  const { run, go, leave } = useScreenContext();
  const { bodyRows } = useWindowSize();
  const [{ history, problems }] = useState(() => new ProgressController(run).getSnapshot());
  const [chosen, setChosen] = useState(0);
  // Only the chosen row's page and the one on each side are worded.
  const first = Math.max(0, Math.floor(chosen / bodyRows) - 1) * bodyRows;
  const { rows, lines } = useMemo(() => {
    const page = { rows: history.slice(first, first + 3 * bodyRows), whenEmpty: history.whenEmpty };
    return { ...page, lines: historyLines(page, () => "").map((line) => line.trim()) };
  }, [history, first, bodyRows]);
  const [message, setMessage] = useState(problemsOf(problems));
  const move = (by: number): void => setChosen(Math.max(0, Math.min(history.length - 1, chosen + by)));

  const row = rows[chosen - first];

  function open(index: number): void {
    const next = rows[index] && run.open(rows[index].request);
    if (next?.kind === "refusal") setMessage({ text: next.message, tone: "bad" });
    else if (next) go(next);
  }

  const choosing = [
    arrows("↑↓", keysWords.choose(), (step) => move(step.row)),
    paging(bodyRows, move),
    {
      keys: ["enter", " "],
      label: row?.isOver ? keysWords.review() : keysWords.resume(),
      run: () => open(chosen - first),
    },
  ];
  return (
    <Screen
      title={screensWords.history()}
      subtitle={history.count}
      message={message}
      bindings={[...(rows.length > 0 ? choosing : []), leave]}
    >
      {rows.length > 0 ? (
        <List lines={lines} chosen={chosen - first} onOpen={open} />
      ) : (
        <Text>{wrap(history.whenEmpty, 78)}</Text>
      )}
    </Screen>
  );
}

export function StatisticsScreen(): ReactNode {
  const { run, leave } = useScreenContext();
  const [{ statistics, problems }] = useState(() => new ProgressController(run).getSnapshot());
  const lines = statisticsPage(statistics);
  return (
    <PageScreen
      title={screensWords.statistics()}
      lines={lines}
      hasHeadings
      message={problemsOf(problems)}
      bindings={[leave]}
    />
  );
}
