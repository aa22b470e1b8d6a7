import { type Company, capitalised, DiceSetupController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useRef } from "react";
import { SetupFields } from "../dice/SetupFields.tsx";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { useController } from "../ui/use-controller.ts";
import "./setup.css";

export default function TableSetupScreen({ company }: { company: Company }): ReactNode {
  const session = useSession();
  const { run, settings } = session;
  const { scene, dispatch } = useController(
    () => new DiceSetupController({ run, settings }, company),
    (event) => event.kind === "open" && session.open(event.request),
  );
  const { seats, players, fields, problem, help, start, lastTable, can } = scene;
  const alert = useRef<HTMLParagraphElement>(null);

  return (
    <Page title="Dice" isNarrow>
      {can.goOn && (
        <Button look="primary" onClick={() => dispatch({ kind: "go-on" })}>
          Go on with your last match
        </Button>
      )}
      <form
        className="card dice-setup"
        onSubmit={(event) => {
          event.preventDefault();
          dispatch({ kind: "start" });
          alert.current?.scrollIntoView({ block: "nearest" });
        }}
      >
        <h2>Who plays?</h2>
        {seats.map(({ kind, name, typed, label }, at) => (
          <div key={label} className="field seat">
            {kind === "person" ? (
              <input
                aria-label={label}
                dir="auto"
                autoComplete="off"
                value={typed}
                onFocus={({ target }) => target.select()}
                onChange={({ target }) => dispatch({ kind: "rename-seat", seat: at, name: target.value })}
              />
            ) : (
              <strong>{name}</strong>
            )}
            {can.removeSeat && (
              <Button
                look="quiet"
                aria-label={`Take away seat ${at + 1}`}
                onClick={() => dispatch({ kind: "remove-seat", seat: at })}
              >
                ✕
              </Button>
            )}
          </div>
        ))}
        <div className="buttons even">
          {players.map((player) => (
            <Button
              key={player}
              disabled={!can.addSeat}
              aria-label={`Add a ${player}`}
              onClick={() => dispatch({ kind: "add-seat", player })}
            >
              + {capitalised(player)}
            </Button>
          ))}
        </div>
        {lastTable !== null && (
          <Button onClick={() => dispatch({ kind: "seat-last-table" })}>{lastTable}</Button>
        )}
        <p className="muted small">{help.seats}</p>
        <p ref={alert} role="alert" className="bad small note">
          {problem}
        </p>
        <h2>Which game?</h2>
        <SetupFields
          fields={fields}
          onChange={(field, value) => dispatch({ kind: "choose", field, value })}
        />
        <button type="submit" className={can.goOn ? "button" : "button primary"}>
          {start}
        </button>
      </form>
      <p className="muted">{help.game}</p>
    </Page>
  );
}
