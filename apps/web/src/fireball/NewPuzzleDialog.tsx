import { type FireballScene, SetupController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Choices } from "../ui/Choices.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { SelectField } from "../ui/SelectField.tsx";
import { useSetup } from "../ui/use-controller.ts";
import { newPuzzleDialogWords } from "../words/new-puzzle-dialog.ts";

interface Props {
  readonly game: FireballScene;
  onClose(): void;
}

export default function NewPuzzleDialog({ game, onClose }: Props): ReactNode {
  const { scene, dispatch } = useSetup(() => new SetupController(game.setting));

  function drawField(field: (typeof scene.fields)[number]): ReactNode {
    const { name, label, value, placeholder, note, options } = field;
    const fill = (value: string): void => dispatch({ kind: "fill", name, value });
    const choices = options?.map(({ value, title }) => ({ value, label: title }));
    if (choices)
      return <SelectField key={name} label={label} value={value} choices={choices} onChoose={fill} />;
    return (
      <label key={name} className="field">
        {label}
        <input
          name={name}
          value={value}
          inputMode={note ? "text" : "numeric"}
          aria-describedby={note && `${name}-note`}
          placeholder={placeholder}
          onChange={({ target }) => fill(target.value)}
        />
      </label>
    );
  }

  return (
    <Dialog title={newPuzzleDialogWords.title()} onClose={onClose}>
      <Choices choices={scene.choices} onChoose={(choice) => dispatch({ kind: "choose", choice })} />
      {game.can.play && game.shots.length > 0 && (
        <p className="muted small">{newPuzzleDialogWords.puzzleKept()}</p>
      )}
      <details>
        <summary>{newPuzzleDialogWords.custom()}</summary>
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            dispatch({ kind: "submit" });
          }}
        >
          <div className="fields">{scene.fields.filter(({ options }) => !options).map(drawField)}</div>
          {scene.fields.map(
            ({ name, note }) =>
              note && (
                <p key={name} id={`${name}-note`} className="muted small">
                  {note}
                </p>
              ),
          )}
          {scene.fields.filter(({ options }) => options).map(drawField)}
          <p role="alert" className="bad small">
            {scene.problem}
          </p>
          <button type="submit" className="button primary">
            {newPuzzleDialogWords.deal()}
          </button>
        </form>
      </details>
      <a href="#/make">{newPuzzleDialogWords.make()}</a>
    </Dialog>
  );
}
