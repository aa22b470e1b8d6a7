import type { CoverScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { Headline } from "../ui/Headline.tsx";
import { duelPageWords } from "../words/duel-page.ts";
import { DuelLayout } from "./DuelLayout.tsx";
import { colourOf, NamePlate } from "./NamePlate.tsx";
import type { Duel } from "./use-duel.ts";

/** A lid in the board's place, while the device changes hands. */
export function Cover(duel: Duel<CoverScene>): ReactNode {
  const { scene, dispatch } = duel;
  const goOn = (): void => dispatch({ kind: "go-on" });
  return (
    <DuelLayout
      duel={duel}
      className={colourOf(scene, scene.seat)}
      stage={
        <div className="lid">
          <span className="keyhole" />
          <Headline>{scene.headline}</Headline>
          <p>{scene.line}</p>
        </div>
      }
      status={
        <div className="line-up">
          {scene.seats.map(({ seat, name }) => (
            <p key={seat} className={colourOf(scene, seat)}>
              <NamePlate name={name} isLit={seat === scene.seat} />
            </p>
          ))}
          {scene.tally && <p className="tally-line muted">{scene.tally}</p>}
        </div>
      }
      actions={
        <Button className="in-colour" aria-keyshortcuts="n" onClick={goOn}>
          <span>{scene.button}</span>
        </Button>
      }
      shortcuts={[{ keys: ["n"], label: duelPageWords.goOn(), run: goOn }]}
    />
  );
}
