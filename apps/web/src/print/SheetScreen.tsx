import { SheetController, type SheetEntry, type SheetRequest } from "@tinderbox/engine/play";
import { type ReactNode, useEffect } from "react";
import { linkTo } from "../shell/address.ts";
import { changeEntry } from "../shell/history-entry.ts";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { QuestionDialog } from "../ui/QuestionDialog.tsx";
import { SelectField } from "../ui/SelectField.tsx";
import { useController } from "../ui/use-controller.ts";
import { sheetPageWords } from "../words/sheet-page.ts";
import { siteWords } from "../words/site.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { PaperBoard } from "./PaperBoard.tsx";
import { PaperPage, PaperRules, RiddleFigure } from "./PaperPage.tsx";
import { usePrinting } from "./use-printing.ts";
import "./sheet.css";

/** Short, since it goes in the address. */
const freshSeed = (): string => crypto.getRandomValues(new Uint32Array(1)).join();

function RiddlesPage({
  title,
  entries,
  isAlone,
}: {
  title: string;
  entries: readonly SheetEntry[];
  isAlone: boolean;
}): ReactNode {
  return (
    <PaperPage title={title}>
      {entries[0] && <PaperRules {...entries[0].riddle} />}
      <div className={isAlone ? "paper-figures" : "paper-figures paper-riddles"}>
        {entries.map(({ number, riddle }) => (
          <RiddleFigure key={number} number={number} riddle={riddle} />
        ))}
      </div>
    </PaperPage>
  );
}

function AnswersPage({ entries, isShown }: { entries: readonly SheetEntry[]; isShown: boolean }): ReactNode {
  return (
    <PaperPage
      title={sheetPageWords.answers()}
      note={sheetPageWords.answersKey()}
      className={isShown ? "" : "print-only"}
    >
      <div className="paper-figures paper-answers">
        {entries.map(({ number, answer }) => (
          <figure key={number} className="paper-riddle">
            <figcaption>
              <b>{number}</b> {answer.posts}
            </figcaption>
            <PaperBoard {...answer} />
          </figure>
        ))}
      </div>
    </PaperPage>
  );
}

export default function SheetScreen({ request }: { request: SheetRequest }): ReactNode {
  const session = useSession();
  const { scene, question, dispatch } = useController(
    (coach) => new SheetController({ request, saves: session.run.saves, freshSeed }, coach),
    // A moment later, when any question has left the page.
    ({ kind }) => kind === "may-print" && setTimeout(() => window.print()),
  );
  const { count, status, pages, showsAnswers } = scene;
  const isDealt = pages.length > 0;
  const address = linkTo("print", scene.options);
  useEffect(() => changeEntry({}, address), [address]);
  usePrinting(dispatch);

  return (
    <div className="sheet">
      <Page title={sheetPageWords.title()}>
        <div className="card">
          <div className="fields">
            <SelectField
              label={sheetPageWords.grade()}
              value={scene.choice}
              choices={scene.choices}
              onChoose={(choice) => dispatch({ kind: "choose", choice })}
            />
            <SelectField
              label={sheetPageWords.count()}
              value={count}
              choices={scene.counts.map((value) => ({ value, label: `${value}` }))}
              onChoose={(count) => dispatch({ kind: "count", count })}
            />
          </div>
          <div className="buttons even">
            <Button look="primary" disabled={!isDealt} onClick={() => dispatch({ kind: "ask-to-print" })}>
              {sitePlayWords.print()}
            </Button>
            <Button onClick={() => session.go(linkTo("print", { ...scene.options, seed: undefined }))}>
              {sheetPageWords.others()}
            </Button>
            <Button
              disabled={!isDealt}
              aria-pressed={showsAnswers}
              onClick={() => dispatch({ kind: "toggle-answers" })}
            >
              {sheetPageWords.showAnswers()}
            </Button>
          </div>
          <p role="status" className="small">
            {status.text}
          </p>
          {status.isThinking && (
            <progress aria-label={sheetPageWords.progress()} value={scene.dealtCount} max={count} />
          )}
          {status.hasFailed && (
            <Button onClick={() => dispatch({ kind: "retry" })}>{siteWords.tryAgain()}</Button>
          )}
        </div>
        {isDealt && (
          <div className="sheet-pages">
            {pages.map((entries) => (
              <RiddlesPage
                key={entries[0]?.number}
                title={scene.heading}
                entries={entries}
                isAlone={count === 1}
              />
            ))}
            <AnswersPage entries={pages.flat()} isShown={showsAnswers} />
          </div>
        )}
      </Page>
      <QuestionDialog question={question} onAnswer={dispatch} />
    </div>
  );
}
