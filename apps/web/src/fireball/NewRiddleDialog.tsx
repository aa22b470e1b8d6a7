import { SetupController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { NewGameChoices, useSetup } from "./NewGameChoices.tsx";

export function NewRiddleDialog({ onClose }: { onClose(): void }): ReactNode {
  const session = useSession();
  const setup = useSetup(() => SetupController.forRiddle());
  return (
    <Dialog title="New riddle" onClose={onClose}>
      <NewGameChoices setup={setup} />
      <Button onClick={() => session.go("#/print")}>Print a sheet of riddles</Button>
      <p className="muted small">A riddle that you have begun is kept, under Stats.</p>
    </Dialog>
  );
}
