import type { Lesson, Mark } from "@tinderbox/engine/play";
import { LessonController, punctuationWords, sentenceOn, TOOL_TIPS } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { Sentence } from "../board/Sentence.tsx";
import { HintButtons, HintWords } from "../fireball/Hint.tsx";
import { PlayedBoard } from "../fireball/PlayedBoard.tsx";
import { ShotLog } from "../fireball/ShotLog.tsx";
import { newsIn } from "../fireball/Status.tsx";
import { boardShortcuts } from "../fireball/shortcuts.ts";
import { moreTools, Tools } from "../fireball/Tools.tsx";
import { useFireball } from "../fireball/use-fireball.ts";
import { linkToRequest } from "../shell/destination.ts";
import { useSession } from "../shell/session.ts";
import { useAnnounce } from "../ui/announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { learnPageWords } from "../words/learn-page.ts";
import { sitePlayWords } from "../words/site-play.ts";
import "../fireball/fireball.css";

export function LessonScreen({ lesson }: { lesson: Lesson }): ReactNode {
  const session = useSession();
  const announce = useAnnounce();
  const game = useFireball(
    () => new LessonController(session.run, lesson, session.coach),
    (id) => session.go(`#/learn/${id ?? ""}`),
  );
  const [tool, setTool] = useState<Mark>("post");
  const { scene, play, dispatch } = game;
  const { task, heading, recap, isDone, nextLabel, offer, page, askedAbout } = scene;
  const { hint, can } = play;
  const goOn = (): void => dispatch({ kind: "next" });
  const told = task === "mark" ? newsIn(game.notice) : null;

  const words = (
    <div className={`lesson-words ${isDone && task !== "example" ? "done" : ""}`}>
      {heading && <h2>{heading}</h2>}
      <p role="status">{told ?? <Sentence parts={sentenceOn(play.board, scene)} />}</p>
      {recap && <p className="recap">{recap}</p>}
      {can.play && (
        <p className="play-note muted">
          {punctuationWords.sentence({ text: play.status?.marksText ?? "" })}{" "}
          {tool === "post" ? play.pathsText : TOOL_TIPS[tool]}
        </p>
      )}
    </div>
  );
  const buttons = (
    <>
      {page && (
        <Button data-quick disabled={!page.canGoBack} onClick={() => dispatch({ kind: "hint-back" })}>
          {sitePlayWords.back()}
        </Button>
      )}
      {askedAbout && (
        <Button onClick={() => dispatch({ kind: "fire", cannon: askedAbout })}>
          {learnPageWords.comesBack()}
        </Button>
      )}
      {task === "choose" && !isDone && (
        <Button onClick={() => dispatch({ kind: "hint" })}>{sitePlayWords.hint()}</Button>
      )}
      {offer && (
        <a className="button" href={linkToRequest(offer.request)}>
          {offer.text}
        </a>
      )}
      {(isDone || page) && (
        <Button look="primary" data-quick={!isDone || undefined} onClick={goOn}>
          {nextLabel}
        </Button>
      )}
    </>
  );

  return (
    <GameLayout
      title={scene.title}
      subtitle={scene.labels.join(" · ")}
      stage={<PlayedBoard game={game} tool={can.play ? tool : "post"} />}
      status={hint ? <HintWords hint={hint} game={game} /> : words}
      tools={can.play && <Tools game={game} tool={tool} onTool={setTool} />}
      actions={hint ? <HintButtons hint={hint} game={game} /> : buttons}
      more={[
        ...moreTools(game),
        !isDone && !page && { label: learnPageWords.skip(), onSelect: goOn },
        { label: learnPageWords.chapters(), href: "#/learn" },
      ]}
      moreExtra={task !== "watch" && <ShotLog shots={play.shots} />}
      shortcuts={[
        ...boardShortcuts(game, announce),
        { keys: ["n"], label: learnPageWords.nextKey(), run: goOn },
      ]}
    />
  );
}
