import { DICE_CHOICES, DiceSetupController } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useSetup } from "../ui/use-controller.ts";
import { newDiceDialogWords } from "../words/new-dice-dialog.ts";
import { sitePlayWords } from "../words/site-play.ts";
import { SetupFields } from "./SetupFields.tsx";

export default function NewDiceDialog({ onClose }: { onClose(): void }): ReactNode {
  const session = useSession();
  const [form] = useState(() => new DiceSetupController(session, "alone"));
  const { scene, dispatch } = useSetup(() => form);
  const [hadHouseRules] = useState(scene.hasHouseRules);
  function startGame(rules: string): void {
    dispatch({ kind: "choose", field: "rules", value: rules });
    // A house rule that this game cannot have is not dropped without a word.
    if (form.getSnapshot().scene.problem === null) dispatch({ kind: "start", isNew: true });
  }
  return (
    <Dialog title={sitePlayWords.newGame()} onClose={onClose}>
      {scene.problem && (
        <p role="alert" className="bad small" ref={(alert) => alert?.scrollIntoView?.({ block: "nearest" })}>
          {scene.problem}
        </p>
      )}
      {DICE_CHOICES.map(({ id, name, tileCount, summary }) => (
        <Button key={id} className="choice" onClick={() => startGame(id)}>
          {name}
          <small>
            {newDiceDialogWords.tiles({ count: tileCount })} {summary}
          </small>
        </Button>
      ))}
      <details open={hadHouseRules}>
        <summary>{newDiceDialogWords.houseRules()}</summary>
        <div className="stack">
          <SetupFields fields={scene.fields} dispatch={dispatch} />
          <Button onClick={() => dispatch({ kind: "start", isNew: true })}>
            {newDiceDialogWords.start()}
          </Button>
        </div>
      </details>
      <a href="#/table">{newDiceDialogWords.table()}</a>
    </Dialog>
  );
}
