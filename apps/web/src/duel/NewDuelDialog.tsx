import type { DuelScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Choices } from "../ui/Choices.tsx";
import { Dialog } from "../ui/Dialog.tsx";

export function NewDuelDialog({ scene, onClose }: { scene: DuelScene; onClose(): void }): ReactNode {
  const session = useSession();
  return (
    <Dialog title="New duel" onClose={onClose}>
      <Choices choices={scene.newDuels} onChoose={({ request }) => session.open(request)} />
      <Button onClick={() => session.go("#/duel/new")}>Change the players</Button>
      {scene.turns > 0 && scene.phase !== "over" && (
        <p className="muted small">A new duel does not end this one: find it under Stats.</p>
      )}
    </Dialog>
  );
}
