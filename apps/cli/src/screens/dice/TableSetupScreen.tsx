import { DiceSetupController } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { inColumns } from "../../plain/columns.ts";
import { arrows } from "../../ui/bindings.tsx";
import { List } from "../../ui/List.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useController } from "../../ui/use-controller.ts";
import { useScreenContext } from "../screen-context.ts";

const ADD_KEYS = { person: "p", computer: "c", novice: "n" };

export function TableSetupScreen(): ReactNode {
  const { run, settings, open, leave } = useScreenContext();
  const { scene, dispatch } = useController(
    () => new DiceSetupController({ run, settings }),
    (event) => event.kind === "open" && open(event.request),
  );
  const { seats, players, fields, problem, help, can } = scene;
  const [chosen, setChosen] = useState(0);
  /** The seat whose name is being typed; one past the last for a new person. */
  const [naming, setNaming] = useState<number | null>(null);
  // The first row starts the match; the seats and the fields follow.
  const seat = chosen >= 1 && chosen <= seats.length ? chosen - 1 : null;
  const field = fields[chosen - 1 - seats.length];
  const lines = [
    "Start the match",
    ...inColumns([
      ...seats.map(({ label, name }) => [label, name]),
      ...fields.map(({ label, valueLabel }) => [label, `< ${valueLabel} >`]),
    ]),
  ];

  function openRow(row: number): void {
    const named = fields[row - 1 - seats.length];
    setChosen(row);
    if (named !== undefined) dispatch({ kind: "cycle", field: named.name, by: 1 });
    else if (row > 0) setNaming(row - 1);
    else dispatch({ kind: "start" });
  }
  function giveName(at: number, name: string): void {
    setNaming(null);
    dispatch(
      at < seats.length
        ? { kind: "rename-seat", seat: at, name }
        : { kind: "add-seat", player: "person", name },
    );
  }

  return (
    <Screen
      key={naming}
      title="A table"
      subtitle="Dice for two to six players"
      message={problem === null ? { text: help.seats } : { text: problem, tone: "bad" }}
      asking={
        naming === null
          ? undefined
          : {
              prompt: `Name for seat ${naming + 1}: `,
              onLine: (name) => giveName(naming, name),
              onCancel: () => setNaming(null),
            }
      }
      helpNotes={help.table}
      bindings={[
        arrows("↑↓", "choose", (step) => setChosen((chosen + step.row + lines.length) % lines.length)),
        field !== undefined &&
          arrows("←→", "change", (step) => dispatch({ kind: "cycle", field: field.name, by: step.column })),
        {
          keys: ["enter", " "],
          label: chosen === 0 ? "start" : field ? "change" : "rename",
          run: () => openRow(chosen),
        },
        ...players.map(
          (player) =>
            can.addSeat && {
              keys: [ADD_KEYS[player]],
              label: `add a ${player}`,
              run: () =>
                player === "person" ? setNaming(seats.length) : dispatch({ kind: "add-seat", player }),
            },
        ),
        seat !== null && {
          keys: ["d", "backspace"],
          label: "take the seat away",
          run: () => dispatch({ kind: "remove-seat", seat }),
        },
        can.goOn && {
          keys: ["g"],
          label: "go on with the last match",
          run: () => dispatch({ kind: "go-on" }),
        },
        leave,
      ]}
    >
      <List lines={lines} chosen={chosen} onOpen={openRow} />
    </Screen>
  );
}
