import type { SeatsSetupAction, SeatsSetupScene } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useRef } from "react";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import type { Controls } from "../ui/use-controller.ts";
import { seatsPageWords } from "../words/seats-page.ts";
import "./setup.css";

type Setup = Controls<SeatsSetupAction, SeatsSetupScene>;

/** A person's name can be typed, and a computer's cannot. */
export function SeatName({ setup: { scene, dispatch }, at }: { setup: Setup; at: number }): ReactNode {
  const seat = scene.seats[at];
  return seat?.kind === "person" ? (
    <input
      aria-label={seat.label}
      dir="auto"
      autoComplete="off"
      value={seat.typed}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => dispatch({ kind: "rename-seat", seat: at, name: target.value })}
    />
  ) : (
    <strong>{seat?.name}</strong>
  );
}

interface Props {
  readonly title: string;
  readonly setup: Setup;
  /** Who plays. */
  readonly players: ReactNode;
  /** What they play. */
  readonly children: ReactNode;
}

/** The page that sets up a game under names. */
export function SeatsForm({ title, setup: { scene, dispatch }, players, children }: Props): ReactNode {
  const { problem, help, start, goOn } = scene;
  const alert = useRef<HTMLParagraphElement>(null);
  return (
    <Page title={title} isNarrow>
      {goOn && (
        <Button look="primary" className="choice" onClick={() => dispatch({ kind: "go-on" })}>
          {seatsPageWords.goOn({ title: goOn.title })} <span className="small">{goOn.text}</span>
        </Button>
      )}
      <form
        className="card seats-form"
        onSubmit={(event) => {
          event.preventDefault();
          dispatch({ kind: "start" });
          alert.current?.scrollIntoView({ block: "nearest" });
        }}
      >
        <h2>{seatsPageWords.who()}</h2>
        {players}
        <p ref={alert} role="alert" className="bad small note">
          {problem}
        </p>
        {children}
        <button type="submit" className={goOn ? "button" : "button primary"}>
          {start}
        </button>
      </form>
      <p className="muted">{help.game}</p>
    </Page>
  );
}
