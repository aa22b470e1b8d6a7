import { type ReactNode, useEffect } from "react";
import { useSession } from "../shell/session.ts";
import { GameLayout } from "../ui/GameLayout.tsx";
import type { Shortcut } from "../ui/shortcuts.tsx";
import { Shortcuts } from "../ui/shortcuts.tsx";
import { FIREBALL_LESSONS, type Lesson } from "./lessons.ts";

interface Props {
  readonly lesson: Lesson;
  readonly stage: ReactNode;
  /** What to do, or what has just been learned. */
  readonly text: string;
  readonly isDone: boolean;
  readonly shortcuts?: readonly Shortcut[];
}

function wayOn(lesson: Lesson): { href: string; text: string } {
  if (lesson.kind === "dice") return { href: "#/elimination", text: "Play Elimination" };
  const next = FIREBALL_LESSONS[FIREBALL_LESSONS.indexOf(lesson) + 1];
  return next
    ? { href: `#/learn/${next.id}`, text: "Next lesson" }
    : { href: "#/fireball?level=easy", text: "Play an easy puzzle" };
}

export function LessonFrame({ lesson, stage, text, isDone, shortcuts }: Props): ReactNode {
  const { course } = useSession().run;
  useEffect(() => course.add(isDone ? [lesson.id] : []), [isDone, lesson, course]);

  const isDice = lesson.kind === "dice";
  const next = wayOn(lesson);
  return (
    <GameLayout
      className={isDice ? "dice-game" : "lesson"}
      title={lesson.title}
      subtitle={
        isDice
          ? "Elimination"
          : `Lesson ${FIREBALL_LESSONS.indexOf(lesson) + 1} of ${FIREBALL_LESSONS.length}`
      }
      stage={stage}
    >
      <div className={isDone ? "card verdict good" : "card coach"}>
        <p role="status">{text}</p>
      </div>
      {isDone && (
        <a className="button primary" href={next.href}>
          {next.text}
        </a>
      )}
      <div className="buttons centred">
        <a className="button quiet" href="#/learn">
          All lessons{" "}
        </a>
        {shortcuts && <Shortcuts shortcuts={shortcuts} />}
      </div>
    </GameLayout>
  );
}
