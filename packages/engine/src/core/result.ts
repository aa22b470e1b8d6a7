import type { Words } from "./words.ts";

/** Why something was refused: a code for programs and a sentence for the player. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
  readonly message: string;
}

/** Illegal moves and bad text are results. Exceptions are for bugs. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

/** A refusal that is a constant takes a function, since the language is not known as its file loads. */
export function refuse(reason: string, message: string | Words): Refusal {
  return {
    ok: false,
    reason,
    get message(): string {
      return typeof message === "string" ? message : message();
    },
  };
}

export function mapResult<From, To>(result: Result<From>, change: (value: From) => To): Result<To> {
  return result.ok ? ok(change(result.value)) : result;
}

/** Goes on with the value, unless there was a refusal. */
export function andThen<From, To>(result: Result<From>, next: (value: From) => Result<To>): Result<To> {
  return result.ok ? next(result.value) : result;
}

/** Every item's value, or the first refusal. */
export function mapAllOk<Item, Value>(
  items: readonly Item[],
  read: (item: Item, index: number) => Result<Value>,
): Result<Value[]> {
  const values: Value[] = [];
  for (const [index, item] of items.entries()) {
    const result = read(item, index);
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}

/** The same refusal, with words that say where it happened. */
export function explained<Value>(opening: string, result: Result<Value>): Result<Value> {
  return result.ok ? result : refuse(result.reason, `${opening} ${result.message}`);
}

/** For a result whose refusal would be a bug. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}
