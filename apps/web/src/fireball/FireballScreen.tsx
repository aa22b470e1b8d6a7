import type { EndingButton, FireballMatch, Mark } from "@tinderbox/engine/play";
import { FireballController, isDailyOpen } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState, useSyncExternalStore } from "react";
import { LessonOffer } from "../home/LessonOffer.tsx";
import { RiddleChoices } from "../home/late-riddle-choice.ts";
import { PrintedMatch } from "../print/late-printed-match.ts";
import { ContestCard, OtherResults } from "../share/ContestCard.tsx";
import { useShare } from "../share/use-share.tsx";
import { linkToRequest } from "../shell/destination.ts";
import { lateParts, withLateParts } from "../shell/fetch-late-parts.ts";
import { lateScreen } from "../shell/late-screen.tsx";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "../ui/announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { CoachCard } from "../ui/CoachCard.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { QuestionDialog } from "../ui/QuestionDialog.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { siteKeysWords } from "../words/site-keys.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { Ending } from "./Ending.tsx";
import { HintButtons, HintWords } from "./Hint.tsx";
import { NewDailyOffer } from "./NewDailyOffer.tsx";
import { PlayedBoard } from "./PlayedBoard.tsx";
import { ShotLog } from "./ShotLog.tsx";
import { Note, newsIn, Status } from "./Status.tsx";
import { boardShortcuts } from "./shortcuts.ts";
import { moreTools, Tools } from "./Tools.tsx";
import { useFireball } from "./use-fireball.ts";

const NewPuzzleDialog = lateScreen(() => import("./NewPuzzleDialog.tsx"));
const PictureDialog = lateScreen(() => import("../share/PictureDialog.tsx"));
const WaitForEnding = lateScreen(() => withLateParts({ default: () => null }));

import "./fireball.css";

export function FireballScreen({ match }: { match: FireballMatch }): ReactNode {
  const isOver = useSyncExternalStore(match.store.subscribe, () => match.isOver);
  return useWatch(lateParts) === undefined && isOver ? <WaitForEnding /> : <Game match={match} />;
}

function Game({ match }: { match: FireballMatch }): ReactNode {
  const announce = useAnnounce();
  const session = useSession();
  const game = useFireball(
    () =>
      new FireballController(match, session.coach, session.settings, (name) =>
        isDailyOpen(session.run, name),
      ),
    () => session.open({ after: match }),
  );
  const { scene, notice, question, dispatch } = game;
  const [chosenTool, setTool] = useState<Mark>("post");
  const [dialog, setDialog] = useState<"new" | "picture" | null>(null);
  const { can, hint, odds, ending, contest } = scene;
  const tool = can.play ? chosenTool : "post";
  const isRiddle = !scene.traits.hasShotsToFire;
  const close = (): void => setDialog(null);
  const share = useShare(() => match.share());
  // Until then the browser would print the screen, with its marks and without the rules.
  const hasPaper = useWatch(PrintedMatch.fetched) !== null;
  useWatch(session.sight);

  function drawStatus(): ReactNode {
    if (hint) return <HintWords hint={hint} game={game} />;
    const offer = <NewDailyOffer game={scene.game} daily={scene.daily} />;
    if (ending)
      return (
        <>
          <Ending ending={ending}>
            {notice && <p role="status">{notice.text}</p>}
            {offer}
          </Ending>
          <ContestCard contest={contest} isBrief />
        </>
      );
    return (
      <>
        <Status scene={scene} clock={match.clock} />
        {odds && newsIn(notice) === null ? <CoachCard {...odds} /> : <Note game={game} tool={tool} />}
        {!odds && offer}
        {!odds && scene.shots.length === 0 && <LessonOffer />}
      </>
    );
  }

  function choose(button: EndingButton): void {
    if ("request" in button) session.go(linkToRequest(button.request));
    else if (button.kind === "review") session.openReview();
    else if (button.kind === "share") share.send();
    else if (button.kind === "hide-back") session.go(`#/hide-back/${match.id}`);
    else dispatch({ kind: "next" });
  }

  function drawActions(): ReactNode {
    if (hint) return <HintButtons hint={hint} game={game} />;
    if (ending)
      return ending.buttons.map((button, at) => (
        <Button
          key={button.kind}
          look={at === 0 ? "primary" : undefined}
          className={at === 0 ? "whole-row" : ""}
          onClick={() => choose(button)}
        >
          {button.label}
        </Button>
      ));
    return (
      <>
        {odds && <Button onClick={() => dispatch({ kind: "odds" })}>{sitePlayWords.hide()}</Button>}
        {can.check && (
          <Button
            look={scene.isAnswerReady ? "primary" : undefined}
            onClick={() => dispatch({ kind: "check" })}
          >
            {sitePlayWords.answer()}
          </Button>
        )}
      </>
    );
  }

  const more = [
    ...moreTools(game),
    { label: scene.newLabel, onSelect: () => setDialog("new") },
    { label: sitePlayWords.share(), onSelect: share.send },
    // Only at the end, since the clock stops behind a dialog.
    isRiddle &&
      ending !== null && { label: sitePlayWords.sharePicture(), onSelect: () => setDialog("picture") },
    share.codeItem,
    isRiddle && hasPaper && { label: sitePlayWords.print(), onSelect: () => window.print() },
    can.play && { label: sitePlayWords.giveUp(), onSelect: () => dispatch({ kind: "give-up" }) },
  ];

  return (
    <GameLayout
      title={scene.title}
      subtitle={scene.labels.join(" · ")}
      stage={<PlayedBoard game={game} tool={tool} />}
      status={drawStatus()}
      tools={can.play && <Tools game={game} tool={tool} onTool={setTool} />}
      actions={drawActions()}
      more={more}
      moreExtra={
        <>
          {scene.rule && !scene.prompt && <p className="small">{scene.rule}</p>}
          {scene.whyNotCounted && <p className="muted small">{scene.whyNotCounted}</p>}
          <OtherResults contest={contest} isOver={ending !== null} />
          {!session.sight.hidesBoard && <ShotLog shots={scene.shots} grows={!isRiddle} />}
        </>
      }
      shortcuts={[
        ...boardShortcuts(game, announce),
        { keys: ["n"], label: siteKeysWords.newPuzzle(), run: () => setDialog("new") },
      ]}
    >
      {dialog === "new" && !isRiddle && <NewPuzzleDialog game={scene} onClose={close} />}
      {dialog === "new" && isRiddle && <RiddleChoices onClose={close} />}
      {dialog === "picture" && <PictureDialog match={match} onClose={close} />}
      {share.dialog}
      <QuestionDialog question={question} onAnswer={dispatch} />
    </GameLayout>
  );
}
