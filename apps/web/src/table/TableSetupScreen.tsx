import {
  FIRST_SETUP,
  HOW_TO_PLAY,
  range,
  SEAT_COUNTS,
  sitDown,
  tableFields,
  unfinishedTable,
  withField,
} from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { SetupFields } from "../dice/SetupFields.tsx";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import "./table.css";

export default function TableSetupScreen(): ReactNode {
  const session = useSession();
  const { run, settings } = session;
  const [setup, setSetup] = useState(() => settings.getSnapshot().table ?? FIRST_SETUP);
  const [unfinished] = useState(() => unfinishedTable(run.matches));
  const [problem, setProblem] = useState("");
  const { players } = setup;
  const seats = players.map((name, at) => ({ name, at, label: `Seat ${at + 1}` }));
  const seat = (next: string[]): void => setSetup({ ...setup, players: next });
  const add = (name: string, label: string): ReactNode => (
    <Button
      disabled={players.length >= SEAT_COUNTS.max}
      aria-label={`Add a ${label.toLowerCase()}`}
      onClick={() => seat([...players, name])}
    >
      + {label}
    </Button>
  );
  const freeName = range(players.length + 1, 2 * SEAT_COUNTS.max)
    .map((number) => `Player ${number}`)
    .find((name) => !players.includes(name));

  return (
    <Page title="Play together" isNarrow>
      {unfinished !== null && (
        <Button onClick={() => session.play(unfinished)}>Go on with your last match</Button>
      )}
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          const match = sitDown(run.matches, settings, setup);
          if (match.ok) session.play(match.value);
          else setProblem(match.message);
        }}
      >
        {seats.map(({ name, at, label }) => (
          <div key={label} className="field seat">
            <input
              aria-label={label}
              dir="auto"
              autoComplete="off"
              value={name}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => seat(players.with(at, target.value))}
            />
            <Button
              look="quiet"
              data-meaning={players.length}
              aria-label={`Take away seat ${at + 1}`}
              onClick={() => seat(players.toSpliced(at, 1))}
            >
              ✕
            </Button>
          </div>
        ))}
        <div className="buttons even">
          {add(freeName ?? "", "Person")}
          {add("computer", "Computer")}
          {add("novice", "Novice")}
        </div>
        <p className="muted small">{HOW_TO_PLAY.seats}</p>
        <button type="submit" className="button primary">
          Start the match
        </button>
        <p role="alert" className="bad small">
          {problem}
        </p>
        <SetupFields
          fields={tableFields(setup)}
          onChange={(name, value) => setSetup(withField(setup, name, value))}
        />
      </form>
      <p className="muted">{HOW_TO_PLAY.table}</p>
    </Page>
  );
}
