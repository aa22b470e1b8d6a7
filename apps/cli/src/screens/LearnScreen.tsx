import { type CourseOverview, courseOf, coursePartsOf } from "@tinderbox/engine/play";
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

const rowToGoOnWith = ({ chapters, next }: CourseOverview): number => (next ? chapters.indexOf(next) : 0);

/** One part's chapters, a row that shows the other part, and then the other ways to learn. */
export function LearnScreen(): ReactNode {
  const { run, open, leave } = useScreenContext();
  const [course, setCourse] = useState(() => courseOf(run));
  const [chosen, setChosen] = useState(rowToGoOnWith(course));
  const { title, next, summary, chapters } = course;
  const other = coursePartsOf(run).find(({ part }) => part !== course.part) ?? course;
  const rows = learningChoices(run)
    .filter(({ id }) => !other.chapters.some((chapter) => chapter.id === id))
    .map((choice, at) => ({
      cells: [chapters[at]?.isDone ? "✓" : `${chapters[at]?.number ?? ""}`, choice.title, choice.summary],
      pick: () => open(choice.leadsTo),
    }))
    .toSpliced(chapters.length, 0, {
      cells: [other.next ? "" : "✓", other.title, other.progress],
      pick() {
        setCourse(other);
        setChosen(rowToGoOnWith(other));
      },
    });
  const lines = inColumns(rows.map(({ cells }) => cells));
  const pick = (index: number): void => rows[index]?.pick();

  return (
    <Screen
      title={screensWords.learn()}
      subtitle={title}
      message={{ text: summary, tone: next ? undefined : "good" }}
      bindings={[
        arrows("↑↓", keysWords.choose(), (step) =>
          setChosen((chosen + step.row + rows.length) % rows.length),
        ),
        { keys: ["enter", " "], label: keysWords.open(), run: () => pick(chosen) },
        leave,
      ]}
    >
      <List lines={lines} chosen={chosen} onOpen={pick} />
    </Screen>
  );
}
