import { SetupController } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import { NewGameChoices, useSetup } from "./NewGameChoices.tsx";

type CurrentPuzzle = Parameters<typeof SetupController.forPuzzle>[0] & {
  readonly isOver: boolean;
  readonly shots: readonly unknown[];
};

export default function NewPuzzleDialog({
  view,
  onClose,
}: {
  view: CurrentPuzzle;
  onClose(): void;
}): ReactNode {
  const setup = useSetup(() => SetupController.forPuzzle(view));
  const { scene, dispatch } = setup;

  function drawField({
    name,
    label,
    value,
    placeholder,
    note,
    options,
  }: (typeof scene.fields)[number]): ReactNode {
    const shared = {
      name,
      value,
      onChange: ({ target }: { target: { value: string } }) =>
        dispatch({ kind: "fill", name, value: target.value }),
    };
    return options ? (
      <label key={name} className="field">
        {label}
        <select {...shared}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.title}
            </option>
          ))}
        </select>
      </label>
    ) : (
      <label key={name} className="field">
        {label}
        <input
          {...shared}
          inputMode={note ? "text" : "numeric"}
          aria-describedby={note && `${name}-note`}
          placeholder={placeholder}
        />
      </label>
    );
  }

  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <NewGameChoices setup={setup} />
      {!view.isOver && view.shots.length > 0 && (
        <p className="muted small">The puzzle that you are on is kept, under Stats.</p>
      )}
      <details>
        <summary>Custom board</summary>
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
            Deal this board
          </button>
        </form>
      </details>
      <a href="#/make">Make your own puzzle</a>
    </Dialog>
  );
}
