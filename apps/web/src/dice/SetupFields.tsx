import type { SetupField } from "@tinderbox/engine/play";
import type { ReactNode } from "react";

export function SetupFields({
  fields,
  onChange,
}: {
  fields: readonly SetupField[];
  onChange(name: SetupField["name"], value: string): void;
}): ReactNode {
  return fields.map(({ name, label, value, choices }) => (
    <label key={name} className="field">
      {label}
      <select value={value} onChange={({ target }) => onChange(name, target.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.detail ? `${choice.label} (${choice.detail})` : choice.label}
          </option>
        ))}
      </select>
    </label>
  ));
}
