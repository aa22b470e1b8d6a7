import { type Company, DiceSetupController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { SetupFields } from "../dice/SetupFields.tsx";
import { SeatName, SeatsForm } from "../seats/SeatsForm.tsx";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { useSetup } from "../ui/use-controller.ts";
import { seatsPageWords } from "../words/seats-page.ts";

export default function TableSetupScreen({ company }: { company: Company }): ReactNode {
  const { run, settings } = useSession();
  const setup = useSetup(() => new DiceSetupController({ run, settings }, company));
  const { scene, dispatch } = setup;
  const { seats, fields, help, lastTable, can } = scene;

  const players = (
    <>
      {seats.map(({ label }, at) => (
        <div key={label} className="field seat">
          <SeatName setup={setup} at={at} />
          {can.removeSeat && (
            <Button
              look="quiet"
              aria-label={seatsPageWords.removeSeat({ seat: at + 1 })}
              onClick={() => dispatch({ kind: "remove-seat", seat: at })}
            >
              ✕
            </Button>
          )}
        </div>
      ))}
      <div className="buttons even">
        {scene.players.map((player) => (
          <Button
            key={player}
            disabled={!can.addSeat}
            aria-label={seatsPageWords.addPlayer({ player })}
            onClick={() => dispatch({ kind: "add-seat", player })}
          >
            + {seatsPageWords.player({ player })}
          </Button>
        ))}
      </div>
      {lastTable !== null && (
        <Button onClick={() => dispatch({ kind: "seat-last-table" })}>{lastTable}</Button>
      )}
      <p className="muted small">{help.seats}</p>
    </>
  );

  return (
    <SeatsForm title={seatsPageWords.dice()} setup={setup} players={players}>
      <h2>{seatsPageWords.which()}</h2>
      <SetupFields fields={fields} dispatch={dispatch} />
    </SeatsForm>
  );
}
