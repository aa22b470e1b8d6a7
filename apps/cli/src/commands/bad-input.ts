import type { Result } from "@tinderbox/engine/play";

/** Ends a command with a message on standard error and no stack trace. */
export class BadInput extends Error {}

export function accept<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new BadInput(result.message);
  return result.value;
}
