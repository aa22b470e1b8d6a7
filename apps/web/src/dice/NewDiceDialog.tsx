import type { DiceOptions } from "@tinderbox/engine/play";
import {
  DICE_RULES,
  DICE_RULES_NAMES,
  describeDiceGoal,
  rulesFields,
  withField,
} from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { linkTo } from "../shell/address.ts";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { SetupFields } from "./SetupFields.tsx";

export default function NewDiceDialog({ onClose }: { onClose(): void }): ReactNode {
  const session = useSession();
  const [house, setHouse] = useState<DiceOptions>({ rules: "shut-the-box" });
  const start = ({ rules, oneDie, scoring }: DiceOptions): void =>
    session.go(linkTo("elimination", { rules, "one-die": oneDie, scoring }), true);
  return (
    <Dialog title="New game" onClose={onClose}>
      {DICE_RULES_NAMES.map((rules) => (
        <Button key={rules} className="choice" onClick={() => start({ rules })}>
          {DICE_RULES[rules].title}
          <small>
            {DICE_RULES[rules].tileCount} tiles. {describeDiceGoal(DICE_RULES[rules])}
          </small>
        </Button>
      ))}
      <details>
        <summary>House rules</summary>
        <div className="stack">
          <SetupFields
            fields={rulesFields(house)}
            onChange={(name, value) => setHouse(withField(house, name, value))}
          />
          <Button onClick={() => start(house)}>Play by these rules</Button>
        </div>
      </details>
      <a href="#/table">Play with others, or against the computer</a>
    </Dialog>
  );
}
