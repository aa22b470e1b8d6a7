import type { Seat } from "@tinderbox/engine/play";
import {
  capitalised,
  FIRST_SETUP,
  HOW_TO_PLAY,
  range,
  SEAT_COUNTS,
  seatsOf,
  sitDown,
  tableFields,
  withField,
} from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useRef, useState } from "react";
import { SetupFields } from "../dice/SetupFields.tsx";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import "./table.css";

export default function TableSetupScreen(): ReactNode {
  const session = useSession();
  const { run, settings } = session;
  const [setup, setSetup] = useState(() => settings.getSnapshot().table ?? FIRST_SETUP);
  const [unfinished] = useState(() => {
    const opening = run.open({ game: "table" });
    return opening.kind === "game" && opening.match.game === "table" ? opening.match : null;
  });
  const [problem, setProblem] = useState("");
  const alert = useRef<HTMLParagraphElement>(null);
  const { players } = setup;
  // Kept apart from the names, so that a computer cannot be renamed into a person.
  const [kinds, setKinds] = useState(() => seatsOf(players).map(({ kind }) => kind));
  const seats = players.map((name, at) => ({ name, at, label: `Seat ${at + 1}` }));

  function seat(next: string[], nextKinds = kinds): void {
    setSetup({ ...setup, players: next });
    setKinds(nextKinds);
    setProblem("");
  }
  const add = (kind: Seat["kind"], name: string = kind): ReactNode => (
    <Button
      disabled={players.length >= SEAT_COUNTS.max}
      aria-label={`Add a ${kind}`}
      onClick={() => seat([...players, name], [...kinds, kind])}
    >
      + {capitalised(kind)}
    </Button>
  );
  const freeName = range(players.length + 1, 2 * SEAT_COUNTS.max)
    .map((number) => `Player ${number}`)
    .find((name) => !players.includes(name));

  return (
    <Page title="The dice table" isNarrow>
      {unfinished !== null && (
        <Button look="primary" onClick={() => session.play("table", { kind: "game", match: unfinished })}>
          Go on with your last match
        </Button>
      )}
      <form
        className="card"
        onSubmit={(event) => {
          event.preventDefault();
          const match = sitDown(run, settings, setup);
          if (match.kind !== "refusal") session.play("table", match);
          else setProblem(match.message);
          alert.current?.scrollIntoView({ block: "nearest" });
        }}
      >
        {seats.map(({ name, at, label }) => (
          <div key={label} className="field seat">
            {kinds[at] === "person" ? (
              <input
                aria-label={label}
                dir="auto"
                autoComplete="off"
                value={name}
                onFocus={({ target }) => target.select()}
                onChange={({ target }) => seat(players.with(at, target.value))}
              />
            ) : (
              <strong>{capitalised(name)}</strong>
            )}
            <Button
              look="quiet"
              data-meaning={players.length}
              aria-label={`Take away seat ${at + 1}`}
              onClick={() => seat(players.toSpliced(at, 1), kinds.toSpliced(at, 1))}
            >
              ✕
            </Button>
          </div>
        ))}
        <div className="buttons even">
          {add("person", freeName)}
          {add("computer")}
          {add("novice")}
        </div>
        <p className="muted small">There is room for six. {HOW_TO_PLAY.seats}</p>
        <button type="submit" className={unfinished === null ? "button primary" : "button"}>
          Start the match
        </button>
        <p ref={alert} role="alert" className="bad small note">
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
