import type { Readable, Writable } from "node:stream";

/** The process that a command runs in. Tests hand in their own. */
export interface Io {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Writable & { readonly isTTY?: boolean };
  readonly stderr: Writable;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The built command, where its workers are. */
  readonly buildFolder: string;
  /** The built browser game. */
  readonly siteFolder: string;
}

export function printLines(stream: Writable, lines: readonly string[]): void {
  stream.write(lines.map((line) => `${line}\n`).join(""));
}
