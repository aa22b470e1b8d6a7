import type { Binding } from "../../ui/bindings.tsx";

/** Never Enter, which fires and ends a typed line: held or doubled, it would carry on into the other's turn. */
export function goOnKey(label: string, run: () => void): Binding {
  return { keys: ["n", "tab"], label, help: "hand the turn over, or skip a computer's wait; also tab", run };
}
