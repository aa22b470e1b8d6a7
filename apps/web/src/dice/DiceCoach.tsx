import type { DiceScene } from "@tinderbox/engine/play";
import { capitalised, describeChance, describeDiceMove } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { CoachCard } from "../ui/CoachCard.tsx";

export function DiceCoach({ hint: { moves, ...said } }: { hint: NonNullable<DiceScene["hint"]> }): ReactNode {
  return (
    <CoachCard {...said}>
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
