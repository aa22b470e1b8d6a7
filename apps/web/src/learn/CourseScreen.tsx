import {
  type ChapterOverview,
  chapterPicture,
  courseOf,
  coursePartsOf,
  DICE_LESSON_ID,
  TUTORIAL_OPTIONS,
} from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { Diagram } from "../board/Diagram.tsx";
import { linkTo } from "../shell/address.ts";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { DaySign } from "../ui/DaySign.tsx";
import { Medal } from "../ui/Medal.tsx";
import { Meter } from "../ui/Meter.tsx";
import { Page } from "../ui/Page.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { learnPageWords } from "../words/learn-page.ts";
import { siteWords } from "../words/site.ts";
import { Rules } from "./Rules.tsx";

interface ChapterProps {
  readonly chapter: ChapterOverview;
  readonly isNext: boolean;
  /** The ids of the boards that are done. */
  readonly done: readonly string[];
}

function Chapter({ chapter, isNext, done }: ChapterProps): ReactNode {
  const { number, title, example, boards, isDone } = chapter;
  const doneCount = boards.filter((id) => done.includes(id)).length;
  return (
    <li className={isDone ? "done" : isNext ? "next" : undefined}>
      <details open={isNext}>
        <summary>
          <div className="picture" aria-hidden="true">
            <Diagram scene={chapterPicture(chapter.id)} description={title} />
          </div>
          <div className="words">
            <h2>
              {number}. {title}
            </h2>
            <p className="muted small">
              {isDone && <DaySign mark="solved" />}{" "}
              {learnPageWords.chapterProgress({ done: doneCount, count: boards.length })}
            </p>
          </div>
        </summary>
        <div className="boards">
          {example !== null && (
            <a
              className="button"
              href={`#/learn/${example}`}
              aria-label={learnPageWords.chapterExample({ chapter: title })}
            >
              {learnPageWords.example()}
            </a>
          )}
          {boards.map((id, at) => (
            <a
              key={id}
              className="button"
              href={`#/learn/${id}`}
              aria-label={learnPageWords.chapterBoard({
                chapter: title,
                board: at + 1,
                isDone: done.includes(id),
              })}
            >
              {at + 1}
              {done.includes(id) && <small className="good">✓</small>}
            </a>
          ))}
        </div>
      </details>
    </li>
  );
}

export function CourseScreen(): ReactNode {
  const { run } = useSession();
  const done = useWatch(run.course);
  const parts = coursePartsOf(run);
  const [shown, show] = useState(() => courseOf(run).part);
  const { next, progress, share, summary, isBegun, chapters } =
    parts.find(({ part }) => part === shown) ?? courseOf(run);
  return (
    <Page title={siteWords.learn()} isNarrow>
      <div className="course-parts">
        {parts.map(({ part, title, next: toDo }) => (
          <Button key={part} aria-pressed={part === shown} onClick={() => show(part)}>
            {title} {toDo === null && <DaySign mark="solved" />}
          </Button>
        ))}
      </div>
      {next ? (
        <>
          <p className="muted small">{summary}</p>
          {isBegun && <Meter share={share} text={progress} />}
          <a className="button primary" href={`#/learn/${next.nextId}`}>
            {isBegun ? learnPageWords.goOn() : learnPageWords.start({ isTwists: shown === "twists" })}
          </a>
        </>
      ) : (
        <>
          <p className="course-finished">
            <Medal medal="gold" /> {summary}
          </p>
          {shown === "ideas" && (
            <a className="button primary" href="#/riddle?grade=hard">
              {learnPageWords.hardRiddle()}
            </a>
          )}
        </>
      )}
      <ol className="course-path">
        {chapters.map((chapter) => (
          <Chapter key={chapter.id} chapter={chapter} isNext={chapter === next} done={done} />
        ))}
      </ol>
      <div className="buttons centred">
        <a className="button quiet" href={linkTo("fireball", TUTORIAL_OPTIONS)}>
          {learnPageWords.tutorial()}
        </a>
        <a className="button quiet" href={`#/learn/${DICE_LESSON_ID}`}>
          {learnPageWords.diceLesson()}{" "}
          {done.includes(DICE_LESSON_ID) && <small className="good">✓ {learnPageWords.done()}</small>}
        </a>
      </div>
      <details className="card">
        <summary>{learnPageWords.rules()}</summary>
        <Rules />
      </details>
    </Page>
  );
}
