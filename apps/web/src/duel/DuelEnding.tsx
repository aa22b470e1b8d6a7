import type { DuelButton, DuelMatch, OverScene } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { ShotLog } from "../fireball/ShotLog.tsx";
import { ContestCard } from "../share/ContestCard.tsx";
import { useShare } from "../share/use-share.tsx";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Headline } from "../ui/Headline.tsx";
import { duelPageWords } from "../words/duel-page.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { DuelLayout } from "./DuelLayout.tsx";
import { colourOf, SidePlate } from "./NamePlate.tsx";
import { Strip, WatchedBoard } from "./Strip.tsx";
import type { Duel } from "./use-duel.ts";

export function DuelEnding({ match, ...duel }: Duel<OverScene> & { match: DuelMatch }): ReactNode {
  const session = useSession();
  const { scene, dispatch } = duel;
  const [first, second] = scene.sides;
  // A player alone wants to see the posts that they were looking for.
  const [isSecondLarge, setSecondLarge] = useState(
    first.isComputer === second.isComputer ? second.isWinner : first.isComputer,
  );
  const share = useShare(() => match.share());
  const [large, small] = isSecondLarge ? [second, first] : [first, second];
  const winner = scene.sides.find(({ isWinner }) => isWinner);
  const swap = (): void => setSecondLarge(!isSecondLarge);

  function choose(button: DuelButton): void {
    if (button.kind === "review") session.openReview(button.seat);
    else if (button.kind === "share") share.send();
    else dispatch({ kind: "next" });
  }

  const status = (
    <>
      <div className={`duel-verdict ${winner ? `won ${colourOf(scene, winner.seat)}` : ""}`}>
        <Headline>{scene.headline}</Headline>
        <p role="status" className="muted">
          {scene.line}
        </p>
      </div>
      <ContestCard contest={scene.contest} isBrief />
      <Strip duel={duel} side={small} onEnlarge={swap}>
        {scene.tally && <p className="tally-line">{scene.tally}</p>}
      </Strip>
    </>
  );
  const actions = scene.buttons
    .filter((button) => button.kind !== "review" || button.seat === large.seat)
    .map((button, at) => (
      <Button key={button.kind} look={at === 0 ? "primary" : undefined} onClick={() => choose(button)}>
        {button.kind === "review" ? sitePlayWords.review() : button.label}
      </Button>
    ));

  return (
    <DuelLayout
      duel={duel}
      className={colourOf(scene, large.seat)}
      heading={<SidePlate key={large.seat} side={large} />}
      stage={<WatchedBoard duel={duel} side={large} />}
      status={status}
      actions={actions}
      more={[
        ...scene.buttons.map(
          (button) => button.kind === "review" && { label: button.label, onSelect: () => choose(button) },
        ),
        share.codeItem,
      ]}
      moreExtra={<ShotLog shots={large.shots} />}
      shortcuts={[{ keys: ["v"], label: duelPageWords.swapKey(), run: swap }]}
    >
      {share.dialog}
    </DuelLayout>
  );
}
