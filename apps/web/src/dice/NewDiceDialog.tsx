import { DICE_CHOICES, DiceSetupController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useController } from "../ui/use-controller.ts";
import { SetupFields } from "./SetupFields.tsx";

export function NewDiceDialog({ onClose }: { onClose(): void }): ReactNode {
  const session = useSession();
  const { scene, dispatch } = useController(
    () => new DiceSetupController(),
    (event) => event.kind === "open" && session.open(event.request),
  );
  return (
    <Dialog title="New game" onClose={onClose}>
      {DICE_CHOICES.map(({ id, name, tileCount, summary, request }) => (
        <Button key={id} className="choice" onClick={() => session.open({ ...request, isNew: true })}>
          {name}
          <small>
            {tileCount} tiles. {summary}
          </small>
        </Button>
      ))}
      <details>
        <summary>House rules</summary>
        <div className="stack">
          <SetupFields
            fields={scene.fields}
            onChange={(field, value) => dispatch({ kind: "choose", field, value })}
          />
          <Button onClick={() => dispatch({ kind: "start" })}>Play by these rules</Button>
        </div>
      </details>
      <a href="#/table">Play with others, or against the computer</a>
    </Dialog>
  );
}
