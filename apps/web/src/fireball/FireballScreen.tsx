import type { FireballMatch, FireballScene, Mark } from "@tinderbox/engine/play";
import { FireballController, isDailyOpen, TOOL_TIPS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { LessonOffer } from "../home/LessonOffer.tsx";
import { ContestCard } from "../share/ContestCard.tsx";
import { ShareDialog } from "../share/ShareDialog.tsx";
import { linkToDaily } from "../shell/address.ts";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "../ui/announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { QuestionDialog } from "../ui/QuestionDialog.tsx";
import { Shortcuts } from "../ui/shortcuts.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { Ending } from "./Ending.tsx";
import { HintCard } from "./HintCard.tsx";
import { NewPuzzleDialog } from "./NewPuzzleDialog.tsx";
import { NewRiddleDialog } from "./NewRiddleDialog.tsx";
import { OddsCard } from "./OddsCard.tsx";
import { PlayedBoard } from "./PlayedBoard.tsx";
import { ShotLog } from "./ShotLog.tsx";
import { Status } from "./Status.tsx";
import { boardShortcuts } from "./shortcuts.ts";
import { Tools } from "./Tools.tsx";
import { useFireball } from "./use-fireball.ts";
import "./fireball.css";

/** For a page that has stayed open past midnight. */
function NewDailyOffer({ game, daily }: Pick<FireballScene, "game" | "daily">): ReactNode {
  const session = useSession();
  const today = useWatch(session.today);
  if (daily === null || daily >= today || !isDailyOpen(session.run, game)) return null;
  return (
    <div className="card offer-card">
      <p role="status" className="small">
        There is a new daily puzzle.
      </p>
      <Button look="quiet" onClick={() => session.go(linkToDaily(game))}>
        Play today's
      </Button>
    </div>
  );
}

function NewGameDialog({ scene, onClose }: { scene: FireballScene; onClose(): void }): ReactNode {
  switch (scene.game) {
    case "fireball":
      return (
        <NewPuzzleDialog
          view={{ ...scene.setting, shots: scene.shots, isOver: !scene.can.play }}
          onClose={onClose}
        />
      );
    case "riddle":
      return <NewRiddleDialog onClose={onClose} />;
  }
}

export function FireballScreen({ match }: { match: FireballMatch }): ReactNode {
  const announce = useAnnounce();
  const session = useSession();
  const game = useFireball(
    () => new FireballController(match, session.coach, session.settings),
    () => session.open({ after: match }),
  );
  const { scene, notice, question, dispatch } = game;
  const [chosenTool, setTool] = useState<Mark>("post");
  const [dialog, setDialog] = useState<"new" | "share" | null>(null);
  const { can, hint, odds, ending } = scene;
  const tool = can.play ? chosenTool : "post";
  const board = <PlayedBoard game={game} tool={tool} />;

  return (
    <GameLayout title={scene.title} subtitle={scene.labels.join(" · ")} stage={board}>
      {ending ? (
        <Ending
          scene={scene}
          ending={ending}
          onShare={() => setDialog("share")}
          onNext={() => dispatch({ kind: "next" })}
        />
      ) : (
        <>
          <Status
            clock={match.clock}
            scene={scene}
            notice={notice}
            tip={tool === "post" ? null : TOOL_TIPS[tool]}
          />
          <Tools scene={scene} tool={tool} onTool={setTool} dispatch={dispatch}>
            {can.check && (
              <Button
                look={scene.isAnswerReady ? "primary" : undefined}
                onClick={() => dispatch({ kind: "check", isSure: scene.isAnswerReady })}
              >
                Check my final answer
              </Button>
            )}
          </Tools>
        </>
      )}
      <div className="buttons centred">
        <Button look="quiet" onClick={() => setDialog("new")}>
          {scene.newLabel}
        </Button>
        {can.play && (
          <>
            <Button look="quiet" onClick={() => setDialog("share")}>
              Share
            </Button>
            <Button look="quiet" onClick={() => dispatch({ kind: "give-up" })}>
              Give up
            </Button>
          </>
        )}
        {scene.game === "riddle" && (
          <Button look="quiet" onClick={() => window.print()}>
            Print
          </Button>
        )}
        <Shortcuts
          shortcuts={[
            ...boardShortcuts(game, announce),
            { keys: ["n"], label: "Start a new puzzle", run: () => setDialog("new") },
          ]}
        />
      </div>
      {/* Whatever comes and goes is below the buttons, so that it never moves them. */}
      {hint && <HintCard hint={hint} signs={scene.board.key} dispatch={dispatch} />}
      {!hint && odds && <OddsCard odds={odds} onHide={() => dispatch({ kind: "odds" })} />}
      {ending && notice && (
        <p role="status" className="small">
          {notice.text}
        </p>
      )}
      {!ending && <ContestCard contest={scene.contest} />}
      <NewDailyOffer game={scene.game} daily={scene.daily} />
      {can.play && scene.shots.length === 0 && <LessonOffer />}
      <ShotLog shots={scene.shots} />
      {scene.whyNotCounted && <p className="muted small">{scene.whyNotCounted}</p>}

      {dialog === "new" && <NewGameDialog scene={scene} onClose={() => setDialog(null)} />}
      {dialog === "share" && <ShareDialog sharing={match.share()} onClose={() => setDialog(null)} />}
      <QuestionDialog question={question} onAnswer={dispatch} />
    </GameLayout>
  );
}
