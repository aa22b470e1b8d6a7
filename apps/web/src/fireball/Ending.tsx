import type { FireballScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { ContestCard } from "../share/ContestCard.tsx";
import { linkToRequest } from "../shell/destination.ts";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { DaySign } from "../ui/DaySign.tsx";
import { Outcome } from "../ui/Outcome.tsx";
import { Streak } from "./Streak.tsx";

interface Props {
  readonly scene: FireballScene;
  readonly ending: NonNullable<FireballScene["ending"]>;
  onShare(): void;
  onNext(): void;
}

export function Ending({
  scene: { game, daily, contest },
  ending: {
    verdict,
    isWin,
    medal,
    award,
    best,
    isProved,
    telltale,
    proof,
    par,
    suggestion,
    reviewLabel,
    againLabel,
  },
  onShare,
  onNext,
}: Props): ReactNode {
  const session = useSession();
  return (
    <>
      <Outcome className={`card verdict ${isWin ? "good won" : "bad"}`}>{verdict}</Outcome>
      {medal !== null && (
        <p className="award" role="status">
          <DaySign mark={medal} /> {award}{" "}
          <small className="muted">{isProved !== null && (isProved ? "Proved" : "Not proved")}</small>
        </p>
      )}
      {best && (
        <p className={best.isNew ? "award" : "small"} role="status">
          {best.text}
        </p>
      )}
      <ContestCard contest={contest} />
      {telltale && <p className="small">{telltale}</p>}
      <div className="buttons even">
        <Button onClick={() => session.openReview()}>{reviewLabel}</Button>
        <Button onClick={onShare}>Share</Button>
      </div>
      <Button look="primary" onClick={onNext}>
        {againLabel}
      </Button>
      {suggestion &&
        (suggestion.request === null ? (
          <p className="small">{suggestion.text}</p>
        ) : (
          <a className="button" href={linkToRequest(suggestion.request)}>
            {suggestion.text}
          </a>
        ))}
      {daily === session.run.today && <Streak game={game} />}
      <p className="muted small note long">
        {[par, proof, "Any cannon now shows its path."].filter(Boolean).join(" ")}
      </p>
    </>
  );
}
