import { type Mark, type RacingScene, TOOL_TIPS } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { PlayedBoard } from "../fireball/PlayedBoard.tsx";
import { ShotLog } from "../fireball/ShotLog.tsx";
import { newsIn, problemIn } from "../fireball/Status.tsx";
import { markingShortcuts } from "../fireball/shortcuts.ts";
import { moreTools, Tools } from "../fireball/Tools.tsx";
import { useAnnounce } from "../ui/announcer.tsx";
import { Button } from "../ui/Button.tsx";
import { Headline } from "../ui/Headline.tsx";
import { duelPageWords } from "../words/duel-page.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { DuelLayout } from "./DuelLayout.tsx";
import { colourOf, SidePlate } from "./NamePlate.tsx";
import { Standing, Strip, WatchedBoard } from "./Strip.tsx";
import type { Duel } from "./use-duel.ts";

export function Race(duel: Duel<RacingScene>): ReactNode {
  const { scene, notice, dispatch } = duel;
  const { play, own, other, handOver, stall, isComputerUp } = scene;
  const announce = useAnnounce();
  const [tool, setTool] = useState<Mark>("post");
  const [isWatching, setWatching] = useState(false);
  const [large, small] = isWatching ? [other, own] : [own, other];
  const game = { play, dispatch, firing: duel.firingOf(own.seat), hasJustEnded: false };
  const isPlaying = !isWatching && !own.isComputer;
  const swap = (): void => setWatching(!isWatching);
  const skip = (): void => dispatch({ kind: "skip" });

  function goOn(): void {
    if (handOver === null) return;
    setTool("post");
    setWatching(false);
    dispatch({ kind: "go-on" });
  }

  function drawMainButton(): ReactNode {
    if (stall) return <Button onClick={() => dispatch({ kind: "step" })}>{stall.button}</Button>;
    if (own.isComputer) return <Button onClick={skip}>{duelPageWords.skipAhead()}</Button>;
    if (isWatching) return <Button onClick={swap}>{duelPageWords.ownBoard()}</Button>;
    if (handOver)
      return (
        <Button className={`in-colour ${colourOf(scene, other.seat)}`} aria-keyshortcuts="n" onClick={goOn}>
          <span>{handOver.button}</span>
        </Button>
      );
    if (!play.can.check) return <Button onClick={skip}>{duelPageWords.skipAhead()}</Button>;
    return (
      <Button look={scene.isAnswerReady ? "primary" : undefined} onClick={() => dispatch({ kind: "check" })}>
        {sitePlayWords.answer()}
      </Button>
    );
  }

  const tip = tool === "post" || scene.isLastTurn ? null : TOOL_TIPS[tool];
  const news = newsIn(notice) ?? stall?.text ?? null;
  const threat = (news ?? tip) === null && scene.threat;
  const tone = problemIn(notice) !== null ? "bad" : scene.isLastTurn ? "urgent" : "muted";
  const status = (
    <>
      <div className="race-status">
        <Headline>{scene.headline}</Headline>
        {isPlaying && <p className="muted">{play.status.marksText}</p>}
      </div>
      {isPlaying || scene.isLastTurn || news !== null ? (
        <p className={`play-note ${tone}`}>
          <span>{news ?? tip ?? scene.line}</span> {threat && <strong>{threat}</strong>}
        </p>
      ) : (
        <div className="play-note">
          <Standing side={large} />
        </div>
      )}
      <Strip duel={duel} side={small} onEnlarge={swap}>
        {isComputerUp && play.can.check && (
          <Button look="quiet" className="skip" onClick={skip}>
            {duelPageWords.skip()}
          </Button>
        )}
      </Strip>
    </>
  );

  return (
    <DuelLayout
      duel={duel}
      className={`racing ${colourOf(scene, large.seat)} ${play.can.fire ? "" : "resting"}`}
      heading={<SidePlate key={large.seat} side={large} />}
      stage={
        isPlaying ? (
          <PlayedBoard key={own.seat} game={game} tool={tool} />
        ) : (
          <WatchedBoard duel={duel} side={large} />
        )
      }
      status={status}
      tools={isPlaying && <Tools game={game} tool={tool} onTool={setTool} hasCoach={false} />}
      actions={drawMainButton()}
      more={[
        ...(isPlaying ? moreTools(game) : []),
        scene.canGiveUp && { label: sitePlayWords.giveUp(), onSelect: () => dispatch({ kind: "give-up" }) },
      ]}
      moreExtra={<ShotLog shots={isWatching ? other.shots : play.shots} />}
      shortcuts={[
        ...(isPlaying ? markingShortcuts(game, announce) : []),
        { keys: ["v"], label: duelPageWords.swapKey(), run: swap },
        own.isComputer || other.isComputer
          ? { keys: ["k"], label: duelPageWords.skipKey(), run: skip }
          : { keys: ["n"], label: duelPageWords.nextTurnKey(), run: goOn },
      ]}
    />
  );
}
