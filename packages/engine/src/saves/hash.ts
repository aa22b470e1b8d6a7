import fnv1a from "@sindresorhus/fnv1a";
import * as v from "valibot";

/** A puzzle's name in a key or an export, which does not show its answer. */
export function hashOf(text: string): string {
  return fnv1a(text, { size: 64 }).toString(36);
}

export const HashSchema = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,13}$/));
