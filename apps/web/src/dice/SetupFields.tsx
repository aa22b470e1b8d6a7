import type { SetupField } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { SelectField } from "../ui/SelectField.tsx";

interface Props {
  readonly fields: readonly SetupField[];
  dispatch(action: { kind: "choose"; field: SetupField["name"]; value: string }): void;
}

export function SetupFields({ fields, dispatch }: Props): ReactNode {
  return fields.map(({ name, label, value, choices }) => (
    <SelectField
      key={name}
      label={label}
      value={value}
      choices={choices.map((each) =>
        each.detail ? { ...each, label: `${each.label} (${each.detail})` } : each,
      )}
      onChoose={(value) => dispatch({ kind: "choose", field: name, value })}
    />
  ));
}
