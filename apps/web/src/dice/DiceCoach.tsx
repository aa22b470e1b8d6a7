import type { DiceScene } from "@tinderbox/engine/play";
import { capitalised, describeChance, describeDiceMove } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { CoachCard } from "../ui/CoachCard.tsx";

export function DiceCoach({
  hint: { moves, ...said },
  dispatch,
}: {
  hint: NonNullable<DiceScene["hint"]>;
  dispatch(action: { kind: "hint" | "hide-hint" }): void;
}): ReactNode {
  const buttons = (
    <>
      {said.hasFailed && <Button onClick={() => dispatch({ kind: "hint" })}>Try again</Button>}
      <Button onClick={() => dispatch({ kind: "hide-hint" })}>Hide</Button>
    </>
  );
  return (
    <CoachCard {...said} buttons={buttons}>
      {moves.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Move</th>
              <th>Expected</th>
              <th>To clear</th>
            </tr>
          </thead>
          <tbody>
            {moves.map(({ move, expectedScore, clearChance }) => (
              <tr key={describeDiceMove(move)}>
                <th scope="row">{capitalised(describeDiceMove(move))}</th>
                <td>{expectedScore.toFixed(2)}</td>
                <td>{describeChance(clearChance)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </CoachCard>
  );
}
