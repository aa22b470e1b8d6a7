import type { SetupField, TableSetup } from "@tinderbox/engine/play";
import {
  FIRST_SETUP,
  HOW_TO_PLAY,
  MACHINES,
  SEAT_COUNTS,
  seatsOf,
  sitDown,
  tableFields,
  withField,
} from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useState } from "react";
import { toGame, toOpening } from "../../destination.ts";
import { inColumns } from "../../plain/columns.ts";
import { arrows } from "../../ui/bindings.tsx";
import { List } from "../../ui/List.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useScreenContext } from "../screen-context.ts";

export function TableSetupScreen(): ReactNode {
  const { run, settings, go, leave } = useScreenContext();
  const [setup, setSetup] = useState(() => settings.getSnapshot().table ?? FIRST_SETUP);
  const [unfinished] = useState(() => {
    const opening = run.open({ game: "table" });
    return opening.kind === "game" && opening.match.game === "table" ? opening.match : null;
  });
  const [chosen, setChosen] = useState(0);
  const [naming, setNaming] = useState<number | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const { players } = setup;
  const fields = tableFields(setup);
  // The first row starts the match; the seats and the fields follow.
  const seat = chosen >= 1 && chosen <= players.length ? chosen - 1 : null;
  const field = fields[chosen - 1 - players.length];
  const lines = [
    "Start the match",
    ...inColumns([
      ...seatsOf(players).map(({ name }, at) => [`Seat ${at + 1}`, name]),
      ...fields.map(({ label, value, choices }) => [
        label,
        `< ${choices.find((choice) => choice.value === value)?.label} >`,
      ]),
    ]),
  ];

  function change(next: TableSetup): void {
    setProblem(null);
    setNaming(null);
    setSetup(next);
  }
  function turn({ name, value, choices }: SetupField, by: number): void {
    const at = choices.findIndex((choice) => choice.value === value);
    change(withField(setup, name, choices.at((at + by) % choices.length)?.value ?? value));
  }
  function open(row: number): void {
    const named = fields[row - 1 - players.length];
    setChosen(row);
    if (named !== undefined) return turn(named, 1);
    if (row > 0) return setNaming(row - 1);
    const match = sitDown(run, settings, setup);
    if (match.kind !== "refusal") go(toOpening(match));
    else setProblem(match.message);
  }
  const seating = (at: number, name: string): void =>
    change({ ...setup, players: players.toSpliced(at, 1, name) });
  const hasRoom = players.length < SEAT_COUNTS.max;

  return (
    <Screen
      key={naming}
      title="A table"
      subtitle="Dice for two to six players"
      message={problem === null ? { text: HOW_TO_PLAY.seats } : { text: problem, tone: "bad" }}
      asking={
        naming === null
          ? undefined
          : {
              prompt: `Name for seat ${naming + 1}: `,
              onLine: (name) => seating(naming, name),
              onCancel: () => setNaming(null),
            }
      }
      helpNotes={HOW_TO_PLAY.table}
      bindings={[
        arrows("↑↓", "choose", (step) => setChosen((chosen + step.row + lines.length) % lines.length)),
        field !== undefined && arrows("←→", "change", (step) => turn(field, step.column)),
        {
          keys: ["enter", " "],
          label: chosen === 0 ? "start" : field ? "change" : "rename",
          run: () => open(chosen),
        },
        hasRoom && { keys: ["p"], label: "add a person", run: () => setNaming(players.length) },
        ...MACHINES.map(
          (kind) =>
            hasRoom && {
              keys: [kind.charAt(0)],
              label: `add a ${kind}`,
              run: () => seating(players.length, kind),
            },
        ),
        seat !== null && {
          keys: ["d", "backspace"],
          label: "take the seat away",
          run: () => change({ ...setup, players: players.toSpliced(seat, 1) }),
        },
        unfinished !== null && {
          keys: ["g"],
          label: "go on with the last match",
          run: () => go(toGame(unfinished)),
        },
        leave,
      ]}
    >
      <List lines={lines} chosen={chosen} onOpen={open} />
    </Screen>
  );
}
