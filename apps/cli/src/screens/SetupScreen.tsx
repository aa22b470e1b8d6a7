import { DiceSetupController, DuelSetupController, type SeatsSetupController } from "@tinderbox/engine/play";
import { type ReactNode, useState } from "react";
import { inColumns } from "../plain/columns.ts";
import { TYPED } from "../typed.ts";
import { actionKeys, arrows } from "../ui/bindings.tsx";
import { List } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useController } from "../ui/use-controller.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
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
  /** A seat or a field, by its id, since rows come and go. Any other means Start. */
  const [cursor, setCursor] = useState<string | null>(null);
  /** The seat whose name is being typed; one past the last for a new person. */
  const [naming, setNaming] = useState<number | null>(null);
  const rows = [
    ...seats.map(({ label, name }) => [label, name]),
    ...fields.map(({ label, valueLabel }) => [label, `< ${valueLabel} >`]),
  ];
  const lines = [...inColumns(rows), start];
  const ids = [...seats.map((_, at) => `${at}`), ...fields.map(({ name }) => name)];
  const found = ids.indexOf(cursor ?? "");
  const chosen = found < 0 ? rows.length : found;
  const setChosen = (row: number): void => setCursor(ids[row] ?? null);
  const seat = chosen < seats.length ? chosen : null;
  const field = fields[chosen - seats.length];
  const aboutLevel =
    field?.name === "level" && field.choices.find(({ value }) => value === field.value)?.detail;
  const aboutGoingOn =
    cursor === null && goOn && `${screensWords.pressToGoOn({ ...TYPED, title: goOn.title })} ${goOn.text}`;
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
      title={isDuel ? screensWords.duel() : screensWords.dice()}
      subtitle={isDuel ? screensWords.duelForm() : screensWords.diceForm()}
      message={
        problem === null ? { text: aboutLevel || aboutGoingOn || help.seats } : { text: problem, tone: "bad" }
      }
      asking={
        naming === null
          ? undefined
          : {
              prompt: `${screensWords.namePrompt({ seat: naming + 1 })} `,
              onLine: (name) => giveName(naming, name),
              onCancel: () => setNaming(null),
            }
      }
      helpNotes={help.game}
      bindings={[
        arrows("↑↓", keysWords.choose(), (step) =>
          setChosen((chosen + step.row + lines.length) % lines.length),
        ),
        field !== undefined &&
          arrows("←→", keysWords.change(), (step) =>
            dispatch({ kind: "cycle", field: field.name, by: step.column }),
          ),
        {
          keys: ["enter", " "],
          label: chosen === rows.length ? keysWords.start() : field ? keysWords.change() : keysWords.rename(),
          run: () => openRow(chosen),
        },
        ...players.map(
          (player) =>
            can.addSeat && {
              keys: [player.charAt(0)],
              label: keysWords.addSeat({ player: player === "computer" ? "other" : player }),
              run: () =>
                player === "person" ? setNaming(seats.length) : dispatch({ kind: "add-seat", player }),
            },
        ),
        seat !== null &&
          can.removeSeat && {
            keys: ["d", "backspace"],
            label: keysWords.takeTheSeatAway(),
            run: () => dispatch({ kind: "remove-seat", seat }),
          },
        lastTable !== null && key("b", keysWords.bringBackTheLastTable(), { kind: "seat-last-table" }),
        goOn !== null && key("g", keysWords.goOn(), { kind: "go-on" }),
        leave,
      ]}
    >
      <List lines={lines} chosen={chosen} onOpen={openRow} />
    </Screen>
  );
}
