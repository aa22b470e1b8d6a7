import type { DiceHintScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { CoachCard } from "../ui/CoachCard.tsx";
import { siteWords } from "../words/site.ts";
import { sitePlayWords } from "../words/site-play.ts";

export function DiceCoach({
  hint: { rows, ...said },
  dispatch,
}: {
  hint: DiceHintScene;
  dispatch(action: { kind: "hint" | "hide-hint" }): void;
}): ReactNode {
  const [headings = [], ...moves] = rows;
  const buttons = (
    <>
      {said.hasFailed && <Button onClick={() => dispatch({ kind: "hint" })}>{siteWords.tryAgain()}</Button>}
      <Button onClick={() => dispatch({ kind: "hide-hint" })}>{sitePlayWords.hide()}</Button>
    </>
  );
  return (
    <CoachCard {...said} buttons={buttons}>
      {moves.length > 0 && (
        <table>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {moves.map(([move, expected, chance]) => (
              <tr key={move}>
                <th scope="row">{move}</th>
                <td>{expected}</td>
                <td>{chance}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </CoachCard>
  );
}
