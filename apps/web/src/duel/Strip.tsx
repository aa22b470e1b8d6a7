import type { DuelSide } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Diagram } from "../board/Diagram.tsx";
import { duelPageWords } from "../words/duel-page.ts";
import { colourOf, SidePlate } from "./NamePlate.tsx";
import type { Duel } from "./use-duel.ts";

/** From here on a computer is about to answer, and its strip glows. */
const ALARMING_SHARE = 0.8;

/** A side's board, to be looked at. The ball in flight draws its own path. */
export function WatchedBoard({ duel, side }: { duel: Duel; side: DuelSide }): ReactNode {
  const { board, seat, text } = side;
  const firing = duel.firingOf(seat);
  const paths = board.paths.filter(({ cannon }) => !firing?.route || cannon !== firing.shot.cannon);
  return (
    <div key={seat} className={duel.scene.phase === "over" ? "watched ended" : "watched"}>
      <Diagram
        scene={{ ...board, paths }}
        firing={firing}
        isRevealing={duel.hasJustEnded}
        description={text}
      />
    </div>
  );
}

function Closeness({ share, text }: NonNullable<DuelSide["closeness"]>): ReactNode {
  return (
    <div className={share >= ALARMING_SHARE ? "closeness alarming" : "closeness"}>
      <div className="fuse">
        <span style={{ width: `${100 * share}%` }} />
      </div>
      <p>{text}</p>
    </div>
  );
}

/** How a side's search stands. */
export function Standing({ side: { latest, shotsText, closeness } }: { side: DuelSide }): ReactNode {
  return (
    <>
      <p className="standing">
        <span className="muted">{shotsText}</span> {latest && <span>{latest}</span>}
      </p>
      {closeness && <Closeness {...closeness} />}
    </>
  );
}

interface Props {
  readonly duel: Duel;
  readonly side: DuelSide;
  onEnlarge(): void;
  readonly children: ReactNode;
}

/** The side whose board is small. */
export function Strip({ duel, side, onEnlarge, children }: Props): ReactNode {
  return (
    <div className={`strip ${colourOf(duel.scene, side.seat)} ${side.isUp ? "up" : ""}`}>
      <div className="strip-card">
        <div className="small-board">
          <WatchedBoard duel={duel} side={side} />
          <button type="button" aria-label={duelPageWords.enlarge({ name: side.name })} onClick={onEnlarge} />
        </div>
        <div className="strip-words">
          <SidePlate key={side.seat} side={side} />
          <Standing side={side} />
          {children}
        </div>
      </div>
    </div>
  );
}
