import { SetupController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Choices } from "../ui/Choices.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useSetup } from "../ui/use-controller.ts";
import { sitePlayWords } from "../words/site-play.ts";

export default function NewRiddleDialog({ onClose }: { onClose(): void }): ReactNode {
  const session = useSession();
  const { scene, dispatch } = useSetup(() => SetupController.forRiddle());
  return (
    <Dialog title={sitePlayWords.newRiddle()} onClose={onClose}>
      <Choices choices={scene.choices} onChoose={(choice) => dispatch({ kind: "choose", choice })} />
      <Button onClick={() => session.go("#/print")}>{sitePlayWords.printSheet()}</Button>
      <p className="muted small">{sitePlayWords.riddleKept()}</p>
    </Dialog>
  );
}
