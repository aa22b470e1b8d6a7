import type { Lesson, Mark } from "@tinderbox/engine/play";
import { LessonController, TOOL_TIPS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { HintCard } from "../fireball/HintCard.tsx";
import { PlayedBoard } from "../fireball/PlayedBoard.tsx";
import { ShotLog } from "../fireball/ShotLog.tsx";
import { boardShortcuts } from "../fireball/shortcuts.ts";
import { Tools } from "../fireball/Tools.tsx";
import { useFireball } from "../fireball/use-fireball.ts";
import { linkToRequest } from "../shell/destination.ts";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "../ui/announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { Shortcuts } from "../ui/shortcuts.tsx";

export function LessonScreen({ lesson }: { lesson: Lesson }): ReactNode {
  const session = useSession();
  const announce = useAnnounce();
  const game = useFireball(
    () => new LessonController(session.run, lesson, session.coach),
    (id) => session.go(`#/learn/${id ?? ""}`),
  );
  const [tool, setTool] = useState<Mark>("post");
  const { scene, play, dispatch } = game;
  const { task, text, isDone, nextLabel, offer, page, askedAbout } = scene;
  const note = game.notice?.isEcho || task !== "mark" ? null : game.notice?.text;

  return (
    <GameLayout
      className="lesson"
      title={scene.title}
      subtitle={scene.labels.join(" · ")}
      stage={<PlayedBoard game={game} tool={play.can.play ? tool : "post"} />}
    >
      <div className={isDone && task !== "example" ? "card verdict good" : "card coach"}>
        {page && <h2>{page.title}</h2>}
        <p role="status" className="small note long">
          {note ?? text}
        </p>
      </div>
      {askedAbout && (
        <Button onClick={() => dispatch({ kind: "fire", cannon: askedAbout })}>It comes back</Button>
      )}
      {(isDone || page) && (
        <Button look="primary" onClick={() => dispatch({ kind: "next" })}>
          {nextLabel}
        </Button>
      )}
      {offer && (
        <a className="button" href={linkToRequest(offer.request)}>
          {offer.text}
        </a>
      )}
      {play.can.play && <Tools scene={play} tool={tool} onTool={setTool} dispatch={dispatch} />}
      <div className="buttons centred">
        <a className="button quiet" href="#/learn">
          All chapters
        </a>
        {task === "choose" && !isDone && (
          <Button look="quiet" onClick={() => dispatch({ kind: "hint" })}>
            Hint
          </Button>
        )}
        {page?.canGoBack && (
          <Button look="quiet" onClick={() => dispatch({ kind: "hint-back" })}>
            Back
          </Button>
        )}
        {!isDone && !page && (
          <Button look="quiet" onClick={() => dispatch({ kind: "next" })}>
            Skip
          </Button>
        )}
        <Shortcuts
          shortcuts={[
            ...boardShortcuts(game, announce),
            { keys: ["n"], label: "Go on to the next page or board", run: () => dispatch({ kind: "next" }) },
          ]}
        />
      </div>
      {play.hint && <HintCard hint={play.hint} signs={play.board.key} dispatch={dispatch} />}
      {play.can.play && (
        <p className="muted small">
          {play.status?.marksText}. {tool === "post" ? play.pathsText : TOOL_TIPS[tool]}
        </p>
      )}
      {task !== "watch" && <ShotLog shots={play.shots} />}
    </GameLayout>
  );
}
