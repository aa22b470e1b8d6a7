import { capitalised, DiceSetupController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useRef } from "react";
import { SetupFields } from "../dice/SetupFields.tsx";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { useController } from "../ui/use-controller.ts";
import "./table.css";

export default function TableSetupScreen(): ReactNode {
  const session = useSession();
  const { run, settings } = session;
  const { scene, dispatch } = useController(
    () => new DiceSetupController({ run, settings }),
    (event) => event.kind === "open" && session.open(event.request),
  );
  const { seats, players, fields, problem, help, can } = scene;
  const alert = useRef<HTMLParagraphElement>(null);

  return (
    <Page title="The dice table" isNarrow>
      {can.goOn && (
        <Button look="primary" onClick={() => dispatch({ kind: "go-on" })}>
          Go on with your last match
        </Button>
      )}
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          dispatch({ kind: "start" });
          alert.current?.scrollIntoView({ block: "nearest" });
        }}
      >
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
            <Button
              look="quiet"
              aria-label={`Take away seat ${at + 1}`}
              onClick={() => dispatch({ kind: "remove-seat", seat: at })}
            >
              ✕
            </Button>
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
        <p className="muted small">There is room for six. {help.seats}</p>
        <button type="submit" className={can.goOn ? "button" : "button primary"}>
          Start the match
        </button>
        <p ref={alert} role="alert" className="bad small note">
          {problem}
        </p>
        <SetupFields
          fields={fields}
          onChange={(field, value) => dispatch({ kind: "choose", field, value })}
        />
      </form>
      <p className="muted">{help.table}</p>
    </Page>
  );
}
