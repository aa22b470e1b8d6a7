// A share code is base 32 of a version byte, a checksum and a body. The body is mixed with numbers
// drawn from the checksum, so the answer does not show at a glance.

import { base32crockford } from "@scure/base";
import fnv1a from "@sindresorhus/fnv1a";
import { Random } from "../core/random.ts";
import type { Result } from "../core/result.ts";
import { ok, refuse } from "../core/result.ts";
import { codesWords } from "../words/codes.ts";

export const LONGEST_CODE = 20_000;

const CHECKSUM_BYTES = 4;

export const CODE_TOO_LONG = refuse("long-code", () => codesWords.codeTooLong({ most: LONGEST_CODE }));

export const CODE_DAMAGED = refuse("bad-code", codesWords.codeDamaged);

export const NEWER_CODE = refuse("newer-version", codesWords.codeNewer);

export interface CodeBytes {
  readonly version: number;
  readonly body: readonly number[];
}

function checksumOf({ version, body }: CodeBytes): number[] {
  const hash = Number(fnv1a(Uint8Array.from([version, ...body]), { size: 32 }));
  return [24, 16, 8, 0].map((shift) => (hash >>> shift) & 255);
}

/** Mixing twice gives the bytes back. */
function mixed(bytes: readonly number[], checksum: readonly number[]): number[] {
  const random = new Random(checksum.join(" "));
  return bytes.map((byte) => byte ^ random.integer(0, 255));
}

export function sealCode(bytes: CodeBytes): Result<string> {
  const checksum = checksumOf(bytes);
  const code = base32crockford.encode(
    Uint8Array.from([bytes.version, ...checksum, ...mixed(bytes.body, checksum)]),
  );
  return code.length > LONGEST_CODE ? CODE_TOO_LONG : ok(code);
}

function decode(code: string): number[] {
  try {
    return [...base32crockford.decode(code)];
  } catch {
    return [];
  }
}

export function unsealCode(code: string): Result<CodeBytes> {
  if (code.length > LONGEST_CODE) return CODE_TOO_LONG;
  const [version = 0, ...rest] = decode(code);
  if (version < 1) return CODE_DAMAGED;
  const checksum = rest.slice(0, CHECKSUM_BYTES);
  const bytes = { version, body: mixed(rest.slice(CHECKSUM_BYTES), checksum) };
  return checksumOf(bytes).join() === checksum.join() ? ok(bytes) : CODE_DAMAGED;
}
