import type { ReactNode } from "react";

interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly { readonly value: Value; readonly label: string }[];
  readonly disabled?: boolean;
  onChoose(value: Value): void;
}

export function SelectField<Value extends string | number | null>(props: Props<Value>): ReactNode {
  const { label, value, choices, disabled, onChoose } = props;
  function choose(text: string): void {
    const choice = choices.find((each) => String(each.value ?? "") === text);
    if (choice) onChoose(choice.value);
  }
  return (
    <label className="field">
      {label}
      <select value={value ?? ""} disabled={disabled} onChange={({ target }) => choose(target.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value ?? ""}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}
