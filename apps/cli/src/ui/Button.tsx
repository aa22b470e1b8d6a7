import { Text } from "ink";
import type { ReactNode } from "react";
import { screensWords } from "../words/screens.ts";
import type { Binding } from "./bindings.tsx";
import { Clickable } from "./input-context.tsx";
import { COLOURS } from "./theme.ts";

/** The one thing to do next, with its key. */
export function Button({ binding }: { binding: Binding }): ReactNode {
  const [key = ""] = binding.keys;
  return (
    <Clickable onClick={() => binding.run(key)}>
      <Text
        bold
        inverse
        color={COLOURS.ember}
      >{` ${screensWords.press({ key, label: binding.label })} `}</Text>
    </Clickable>
  );
}
