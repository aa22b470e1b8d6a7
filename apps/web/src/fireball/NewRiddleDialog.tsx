import { SetupController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import { NewGameChoices, useSetup } from "./NewGameChoices.tsx";

export function NewRiddleDialog({ onClose }: { onClose(): void }): ReactNode {
  const setup = useSetup(() => SetupController.forRiddle());
  return (
    <Dialog title="New riddle" onClose={onClose}>
      <NewGameChoices setup={setup} />
      <p className="muted small">A riddle that you have begun is kept, under Stats.</p>
    </Dialog>
  );
}
