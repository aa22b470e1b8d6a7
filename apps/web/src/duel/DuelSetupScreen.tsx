import { DuelSetupController, type SetupField } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { SetupFields } from "../dice/SetupFields.tsx";
import { SeatName, SeatsForm } from "../seats/SeatsForm.tsx";
import { useSession } from "../shell/session.ts";
import { useSetup } from "../ui/use-controller.ts";
import { seatsPageWords } from "../words/seats-page.ts";
import "./setup.css";

function Opponents({ field, onChoose }: { field: SetupField; onChoose(value: string): void }): ReactNode {
  return (
    <div className="choices opponents" role="radiogroup" aria-label={field.label}>
      {field.choices.map(({ value, label, detail }) => (
        <label key={value} className={`button choice is-${value}`}>
          <input
            type="radio"
            name={field.name}
            checked={value === field.value}
            onChange={() => onChoose(value)}
          />
          {label} <small>{detail}</small>
        </label>
      ))}
    </div>
  );
}

export default function DuelSetupScreen(): ReactNode {
  const { run, settings } = useSession();
  const setup = useSetup(() => new DuelSetupController({ run, settings }));
  const { seats, fields } = setup.scene;
  const chooseOpponent = (value: string): void =>
    setup.dispatch({ kind: "choose", field: "opponent", value });
  const opponent = fields.find(({ name }) => name === "opponent");

  const players = (
    <>
      <div className="versus" data-label={seatsPageWords.versus()}>
        {seats.map(({ label }, at) => (
          <div key={label} className="field seat">
            <SeatName setup={setup} at={at} />
          </div>
        ))}
      </div>
      {opponent && <Opponents field={opponent} onChoose={chooseOpponent} />}
    </>
  );

  return (
    <SeatsForm title={seatsPageWords.duel()} setup={setup} players={players}>
      <SetupFields fields={fields.filter((field) => field !== opponent)} dispatch={setup.dispatch} />
    </SeatsForm>
  );
}
