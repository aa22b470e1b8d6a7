// The screens that read the saved games.

import type { Notice } from "@tinderbox/engine/play";
import { type Collection, counted, GAMES, historyOf, statisticsOf } from "@tinderbox/engine/play";
import { Text } from "ink";
import { type ReactNode, useState } from "react";
import { toPastGame } from "../destination.ts";
import { historyLines, NO_GAMES, statisticsLines } from "../pages.ts";
import { arrows, paging } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useWindowSize } from "../ui/window.ts";
import { PageScreen } from "./PageScreen.tsx";
import { useScreenContext } from "./screen-context.ts";

function problemsOf({ problems: [first, ...more] }: Collection): Notice | null {
  return first === undefined
    ? null
    : { text: `${first}${more.length > 0 ? ` So are ${more.length} more.` : ""}`, tone: "bad" };
}

export function HistoryScreen(): ReactNode {
  const { run, go, leave } = useScreenContext();
  const { bodyRows } = useWindowSize();
  const [collection] = useState(() => run.saves.collect());
  const [games] = useState(() => historyOf(collection.games));
  const [lines] = useState(() => historyLines(games, () => "").map((line) => line.trim()));
  const [chosen, setChosen] = useState(0);
  const [message, setMessage] = useState(problemsOf(collection));
  const move = (by: number): void => setChosen(Math.max(0, Math.min(games.length - 1, chosen + by)));

  function open(index: number): void {
    const next = toPastGame(run, games[index]?.record.id ?? "");
    if (next.kind !== "refusal") go(next);
    else setMessage({ text: next.message, tone: "bad" });
  }

  const choosing = [
    arrows("↑↓", "choose", (step) => move(step.row)),
    paging(bodyRows, move),
    {
      keys: ["enter", " "],
      label: games[chosen]?.view.isOver ? "review" : "resume",
      run: () => open(chosen),
    },
  ];
  return (
    <Screen
      title="History"
      subtitle={counted(games.length, "game")}
      // A long row is cut at the edge, so the chosen one is spelt out.
      message={message ?? { text: games.length > 0 ? (lines[chosen] ?? "").replace(/ {2,}/g, " · ") : "" }}
      bindings={[...(games.length > 0 ? choosing : []), leave]}
    >
      {games.length > 0 ? <List lines={lines} chosen={chosen} onOpen={open} /> : <Text>{NO_GAMES}</Text>}
    </Screen>
  );
}

export function StatisticsScreen(): ReactNode {
  const { run, leave } = useScreenContext();
  const [collection] = useState(() => run.saves.collect());
  const [lines] = useState(() => statisticsLines(statisticsOf(GAMES, collection.games, run.today), "█"));
  return (
    <PageScreen
      title="Statistics"
      lines={lines}
      hasHeadings
      message={problemsOf(collection)}
      bindings={[leave]}
    />
  );
}
