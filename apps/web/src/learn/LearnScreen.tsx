import { HOW_TO_PLAY, quote, TUTORIAL_OPTIONS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { FieldDiagram } from "../board/Diagram.tsx";
import { linkTo } from "../shell/address.ts";
import { Problem } from "../shell/Problem.tsx";
import { useSession } from "../shell/session.ts";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { DiceLesson } from "./DiceLesson.tsx";
import { BounceLesson, DeductionLesson } from "./fireball-lessons.tsx";
import { FIREBALL_LESSONS, LESSONS } from "./lessons.ts";
import "./learn.css";

function Contents(): ReactNode {
  const lessonsDone = useWatch(useSession().run.course);
  const isDone = (id: string): boolean => lessonsDone.includes(id);
  const next = FIREBALL_LESSONS.find(({ id }) => !isDone(id));
  return (
    <Page title="Learn">
      <h2>Fireball</h2>
      <p className="prose">{HOW_TO_PLAY.fireball.join(" ")}</p>
      <div className="buttons">
        {next && (
          <a className="button primary" href={`#/learn/${next.id}`}>
            {next === FIREBALL_LESSONS[0] ? "Start the lessons" : "Go on with the lessons"}
          </a>
        )}
        <a className="button" href={linkTo("fireball", TUTORIAL_OPTIONS)}>
          Play with the posts showing
        </a>
      </div>
      <ol className="lessons">
        {FIREBALL_LESSONS.map((lesson) => (
          <li key={lesson.id} className="card">
            {lesson.kind === "bounce" && (
              <FieldDiagram field={lesson.bounce.field} cannons={[lesson.bounce.cannon]} />
            )}
            <h3>
              <a href={`#/learn/${lesson.id}`}>{lesson.title}</a>{" "}
              {isDone(lesson.id) && <small className="good">✓ done</small>}
            </h3>
            <p className="muted small">
              {lesson.kind === "bounce" ? lesson.bounce.explanation : "Find a hidden post from one shot."}
            </p>
          </li>
        ))}
      </ol>
      <p className="prose">
        <a href="#/fireball?rules=black-box">Black Box</a> is the classic form of the game, with no shot
        limit. {HOW_TO_PLAY.blackBox}
      </p>
      <h2>Elimination</h2>
      <p className="prose">{HOW_TO_PLAY.dice.join(" ")}</p>
      <div className="buttons">
        <a className="button" href="#/learn/dice">
          Try the dice lesson {isDone("dice") && <small className="good">✓ done</small>}
        </a>
      </div>
    </Page>
  );
}

export default function LearnScreen({ lesson: id }: { lesson: string }): ReactNode {
  if (id === "") return <Contents />;
  const lesson = LESSONS.find((candidate) => candidate.id === id);
  switch (lesson?.kind) {
    case undefined:
      return <Problem title="That link does not work" message={`There is no lesson called ${quote(id)}.`} />;
    case "bounce":
      return <BounceLesson lesson={lesson} bounce={lesson.bounce} task={lesson.task} />;
    case "deduction":
      return <DeductionLesson lesson={lesson} />;
    case "dice":
      return <DiceLesson lesson={lesson} />;
  }
}
