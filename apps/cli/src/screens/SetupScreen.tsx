import { DiceSetupController, DuelSetupController, type SeatsSetupController } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { inColumns } from "../plain/columns.ts";
import { actionKeys, arrows } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useController } from "../ui/use-controller.ts";
import { useScreenContext } from "./screen-context.ts";

/** Who plays, and what: the form of the dice and of the duel. */
export function SetupScreen({ form }: { form: "dice" | "table" | "duel" }): ReactNode {
  const context = useScreenContext();
  const { open, leave } = context;
  const isDuel = form === "duel";
  const { scene, dispatch } = useController(
    (): SeatsSetupController =>
      isDuel
        ? new DuelSetupController(context)
        : new DiceSetupController(context, form === "table" ? "table" : "last"),
    (event) => event.kind === "open" && open(event.request),
  );
  const { seats, players, fields, problem, help, start, lastTable, goOn, can } = scene;
  /** A seat or a field, by its label, since rows come and go. Any other means Start. */
  const [cursor, setCursor] = useState<string | null>(null);
  /** The seat whose name is being typed; one past the last for a new person. */
  const [naming, setNaming] = useState<number | null>(null);
  const rows = [
    ...seats.map(({ label, name }) => [label, name]),
    ...fields.map(({ label, valueLabel }) => [label, `< ${valueLabel} >`]),
  ];
  const lines = [...inColumns(rows), start];
  const found = rows.findIndex(([label]) => label === cursor);
  const chosen = found < 0 ? rows.length : found;
  const setChosen = (row: number): void => setCursor(rows[row]?.[0] ?? null);
  const seat = chosen < seats.length ? chosen : null;
  const field = fields[chosen - seats.length];
  const aboutLevel =
    field?.name === "level" && field.choices.find(({ value }) => value === field.value)?.detail;
  const aboutGoingOn = cursor === null && goOn && `Press g to go on: ${goOn.title}. ${goOn.text}`;
  const key = actionKeys(dispatch);

  function openRow(row: number): void {
    const named = fields[row - seats.length];
    setChosen(row);
    if (named !== undefined) dispatch({ kind: "cycle", field: named.name, by: 1 });
    else if (row < seats.length) setNaming(row);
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
      title={isDuel ? "Duel" : "Dice"}
      subtitle={isDuel ? "Who plays, and at which level?" : "Who plays, and which game?"}
      message={
        problem === null ? { text: aboutLevel || aboutGoingOn || help.seats } : { text: problem, tone: "bad" }
      }
      asking={
        naming === null
          ? undefined
          : {
              prompt: `Name for seat ${naming + 1}: `,
              onLine: (name) => giveName(naming, name),
              onCancel: () => setNaming(null),
            }
      }
      helpNotes={help.game}
      bindings={[
        arrows("↑↓", "choose", (step) => setChosen((chosen + step.row + lines.length) % lines.length)),
        field !== undefined &&
          arrows("←→", "change", (step) => dispatch({ kind: "cycle", field: field.name, by: step.column })),
        {
          keys: ["enter", " "],
          label: chosen === rows.length ? "start" : field ? "change" : "rename",
          run: () => openRow(chosen),
        },
        ...players.map(
          (player) =>
            can.addSeat && {
              keys: [player.charAt(0)],
              label: `add a ${player}`,
              run: () =>
                player === "person" ? setNaming(seats.length) : dispatch({ kind: "add-seat", player }),
            },
        ),
        seat !== null &&
          can.removeSeat && {
            keys: ["d", "backspace"],
            label: "take the seat away",
            run: () => dispatch({ kind: "remove-seat", seat }),
          },
        lastTable !== null && key("b", "bring back the last table", { kind: "seat-last-table" }),
        goOn !== null && key("g", "go on", { kind: "go-on" }),
        leave,
      ]}
    >
      <List lines={lines} chosen={chosen} onOpen={openRow} />
    </Screen>
  );
}
