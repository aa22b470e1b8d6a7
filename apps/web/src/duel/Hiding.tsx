import type { HidingScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { PlayedBoard } from "../fireball/PlayedBoard.tsx";
import { newsIn, problemIn } from "../fireball/Status.tsx";
import { Button } from "../ui/Button.tsx";
import { Headline } from "../ui/Headline.tsx";
import { duelPageWords } from "../words/duel-page.ts";
import { siteKeysWords } from "../words/site-keys.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { DuelLayout } from "./DuelLayout.tsx";
import { colourOf, NamePlate } from "./NamePlate.tsx";
import type { Duel } from "./use-duel.ts";

export function Hiding(duel: Duel<HidingScene>): ReactNode {
  const { scene, notice, dispatch } = duel;
  const { play, seat, isReady, offer, buttons } = scene;
  const clear = (): void => dispatch({ kind: "clear-all" });
  const deal = (): void => dispatch({ kind: "deal" });
  return (
    <DuelLayout
      duel={duel}
      className={colourOf(scene, seat)}
      heading={<NamePlate name={scene.seats[seat].name} isLit />}
      stage={<PlayedBoard game={{ play, dispatch, firing: null, hasJustEnded: false }} tool="post" />}
      status={
        <div className="hiding-words">
          <Headline>{scene.headline}</Headline>
          <p>
            <strong>{scene.countText}</strong>
          </p>
          <p className={`play-note ${problemIn(notice) === null ? "muted" : "bad"}`}>
            {newsIn(notice) ?? scene.line}
          </p>
        </div>
      }
      actions={
        <>
          {/* Not in the place of Hide them, where a double tap would take the offer unseen. */}
          {offer === null ? (
            <Button onClick={deal}>{buttons.deal}</Button>
          ) : (
            <Button look="primary" onClick={() => dispatch({ kind: "hide-fair" })}>
              {offer}
            </Button>
          )}
          <Button look={isReady ? "primary" : undefined} onClick={() => dispatch({ kind: "hide" })}>
            {buttons.hide}
          </Button>
        </>
      }
      more={[
        { label: sitePlayWords.clearAll(), onSelect: clear },
        ...(offer === null ? [] : [{ label: buttons.deal, onSelect: deal }]),
      ]}
      shortcuts={[
        { keys: [], shown: siteKeysWords.arrowKeys(), label: siteKeysWords.move() },
        { keys: [], shown: siteKeysWords.enterKey(), label: duelPageWords.chooseKey() },
        { keys: ["z"], label: duelPageWords.clearKey(), run: clear },
      ]}
    />
  );
}
