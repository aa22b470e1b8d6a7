import type { FireballEndingScene, FireballMatch } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { ContestCard } from "../share/ContestCard.tsx";
import { linkTo } from "../shell/address.ts";
import { Streak } from "../shell/late-parts.ts";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { DaySign } from "../ui/DaySign.tsx";
import { Outcome } from "../ui/Outcome.tsx";

interface Props {
  readonly match: FireballMatch;
  readonly ending: FireballEndingScene;
  onShare(): void;
  onNext(): void;
}

export function Ending({
  match,
  ending: { verdict, isWin, medal, award, isProved, telltale, proof, par, suggestion },
  onShare,
  onNext,
}: Props): ReactNode {
  const session = useSession();
  const isRiddle = match.game === "riddle";
  return (
    <>
      <Outcome className={`card verdict ${isWin ? "good won" : "bad"}`}>{verdict}</Outcome>
      {medal !== null && (
        <p className="award" role="status">
          <DaySign mark={medal} /> {award}{" "}
          <small className="muted">{isProved !== null && (isProved ? "Proved" : "Not proved")}</small>
        </p>
      )}
      <ContestCard contest={match.contest} />
      {telltale && <p className="small">{telltale}</p>}
      <div className="buttons even">
        <Button onClick={() => session.openReview()}>{isRiddle ? "Solution" : "Review"}</Button>
        <Button onClick={onShare}>Share</Button>
      </div>
      <Button look="primary" onClick={onNext}>
        {isRiddle ? "Another riddle" : match.daily === null ? "Play again" : "Play another"}
      </Button>
      {suggestion && (
        <p className="small">
          {suggestion.level === null ? (
            suggestion.text
          ) : (
            <a href={linkTo("fireball", { level: suggestion.level })}>{suggestion.text}</a>
          )}
        </p>
      )}
      {match.daily === session.run.today && <Streak game={match.game} />}
      <p className="muted small note long">
        {[par, proof, "Any cannon now shows its path."].filter(Boolean).join(" ")}
      </p>
    </>
  );
}
