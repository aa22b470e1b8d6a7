import type { Lesson, LessonScene, Mark } from "@tinderbox/engine/play";
import { LessonController, TOOL_TIPS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { PlayedBoard } from "../fireball/PlayedBoard.tsx";
import { ShotLog } from "../fireball/ShotLog.tsx";
import { boardShortcuts } from "../fireball/shortcuts.ts";
import { Tools } from "../fireball/Tools.tsx";
import { useFireball } from "../fireball/use-fireball.ts";
import { linkTo } from "../shell/address.ts";
import { HintCard } from "../shell/late-parts.ts";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "../ui/announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { Shortcuts } from "../ui/shortcuts.tsx";

export function LessonScreen({ lesson }: { lesson: Lesson }): ReactNode {
  const { run, coach } = useSession();
  const announce = useAnnounce();
  const [controller] = useState(() => new LessonController(run, lesson, coach));
  const game = useFireball(controller);
  const [tool, setTool] = useState<Mark>("post");
  const { scene, dispatch } = game;
  const { text, isDone, hasMarks, nextLabel } = scene.lesson as LessonScene;
  const note = game.notice?.isEcho || !hasMarks ? null : game.notice?.text;

  return (
    <GameLayout
      className="lesson"
      title={scene.title}
      subtitle={scene.labels.join(" · ")}
      stage={<PlayedBoard game={game} tool={scene.can.play ? tool : "post"} />}
    >
      <div className={isDone && lesson.kind !== "example" ? "card verdict good" : "card coach"}>
        <p role="status" className="small note long">
          {note ?? text}
        </p>
      </div>
      {isDone && (
        <Button look="primary" onClick={() => dispatch({ kind: "next" })}>
          {nextLabel}
        </Button>
      )}
      {isDone && lesson.id === "deduction" && (
        <a className="button" href={linkTo("fireball", { level: "easy" })}>
          Play an easy puzzle
        </a>
      )}
      {scene.can.play && <Tools scene={scene} tool={tool} onTool={setTool} dispatch={dispatch} />}
      <div className="buttons centred">
        <a className="button quiet" href="#/learn">
          All chapters
        </a>
        {lesson.kind === "choose" && !isDone && (
          <Button look="quiet" onClick={() => dispatch({ kind: "hint" })}>
            Hint
          </Button>
        )}
        {!isDone && (
          <Button look="quiet" onClick={() => dispatch({ kind: "next" })}>
            Skip
          </Button>
        )}
        <Shortcuts
          shortcuts={[
            ...boardShortcuts(game, announce),
            { keys: ["n"], label: "Go on to the next board", run: () => dispatch({ kind: "next" }) },
          ]}
        />
      </div>
      {scene.hint && <HintCard hint={scene.hint} dispatch={dispatch} />}
      {scene.can.play && (
        <p className="muted small">
          {scene.marksText}. {tool === "post" ? scene.pathsText : TOOL_TIPS[tool]}
        </p>
      )}
      {lesson.kind !== "watch" && <ShotLog shots={scene.shots} />}
    </GameLayout>
  );
}
