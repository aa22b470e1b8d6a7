import {
  bouncePages,
  courseOf,
  DICE_LESSON_ID,
  findLesson,
  HOW_TO_PLAY,
  TUTORIAL_OPTIONS,
} from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Diagram } from "../board/Diagram.tsx";
import { linkTo } from "../shell/address.ts";
import { Problem } from "../shell/Problem.tsx";
import { useSession } from "../shell/session.ts";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { DiceLesson } from "./DiceLesson.tsx";
import { LessonScreen } from "./LessonScreen.tsx";
import "./learn.css";

function Rules(): ReactNode {
  return (
    <>
      <h2>The rules of Fireball</h2>
      <p className="prose">{HOW_TO_PLAY.fireball.join(" ")}</p>
      <ul className="lessons">
        {bouncePages().map(({ title, board, description, explanation }) => (
          <li key={title} className="card">
            <Diagram scene={board} description={description} />
            <h3>{title}</h3>
            <p className="muted small">{explanation}</p>
          </li>
        ))}
      </ul>
      <p className="prose">{HOW_TO_PLAY.riddle}</p>
      <p className="prose">
        <a href="#/fireball?rules=black-box">Black Box</a> is the classic form of the game, with no shot
        limit. {HOW_TO_PLAY.blackBox}
      </p>
      <h2>The rules of the dice games</h2>
      <p className="prose">{HOW_TO_PLAY.dice.join(" ")}</p>
      <p className="prose">
        <a href="#/table">At a table</a>, two to six play together. {HOW_TO_PLAY.table}
      </p>
    </>
  );
}

function Contents(): ReactNode {
  const { run } = useSession();
  const done = useWatch(run.course);
  const { next, progress, isBegun, chapters } = courseOf(run);
  return (
    <Page title="Learn">
      <p className="muted">{progress}. You can take the chapters in any order.</p>
      <div className="buttons">
        {next && (
          <a className="button primary" href={`#/learn/${next.nextId}`}>
            {isBegun ? "Go on with the course" : "Start the course"}
          </a>
        )}
        <a className="button" href={linkTo("fireball", TUTORIAL_OPTIONS)}>
          Tutorial: watch the balls fly
        </a>
        <a className="button" href="#/learn/dice">
          Try the dice lesson {done.includes("dice") && <small className="good">✓ done</small>}
        </a>
      </div>
      <ol className="lessons">
        {chapters.map(({ number, title, example, boards, progress: count }) => (
          <li key={title} className="card">
            <h2>
              {number}. {title} <small className="muted">{count}</small>
            </h2>
            <div className="boards">
              {example !== null && (
                <a className="button" href={`#/learn/${example}`} aria-label={`${title}: example`}>
                  Example
                </a>
              )}
              {boards.map((id, at) => (
                <a
                  key={id}
                  className="button"
                  href={`#/learn/${id}`}
                  aria-label={`${title}: board ${at + 1}${done.includes(id) ? ", done" : ""}`}
                >
                  {at + 1}
                  {done.includes(id) && <small className="good">✓</small>}
                </a>
              ))}
            </div>
          </li>
        ))}
      </ol>
      <Rules />
    </Page>
  );
}

export default function LearnScreen({ lesson: id }: { lesson: string }): ReactNode {
  if (id === "") return <Contents />;
  if (id === DICE_LESSON_ID) return <DiceLesson />;
  const lesson = findLesson(id);
  return lesson.ok ? (
    <LessonScreen lesson={lesson.value} />
  ) : (
    <Problem title="That link does not work" message={lesson.message} />
  );
}
