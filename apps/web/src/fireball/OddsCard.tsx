import type { CoachScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import { CoachCard } from "../ui/CoachCard.tsx";

export function OddsCard({ odds, onHide }: { odds: CoachScene; onHide(): void }): ReactNode {
  return <CoachCard {...odds} buttons={<Button onClick={onHide}>Hide</Button>} />;
}
