import { createReadStream } from "node:fs";
import { printable } from "@tinderbox/engine/play";
import type { Io } from "../io.ts";
import { BadInput } from "./bad-input.ts";

const NOT_UTF8 = "is not UTF-8 text. Save it as UTF-8 and try again";

const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "does not exist",
  EISDIR: "is a folder, not a file",
  EACCES: "cannot be read: permission denied",
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_UTF8,
};

/** A file, or standard input for "-". It stops reading as soon as it passes the limit. */
export async function readText(io: Io, path: string, mostMegabytes: number): Promise<string> {
  const name = path === "-" ? "The input" : `The file "${printable(path)}"`;
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of path === "-" ? io.stdin : createReadStream(path)) {
      bytes += chunk.length;
      if (bytes > mostMegabytes * 1_000_000)
        throw new BadInput(`${name} is over the limit of ${mostMegabytes} MB.`);
      chunks.push(chunk);
    }
    const text = new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
    // UTF-16 without its mark passes for UTF-8, with a NUL beside each letter.
    if (text.includes("\0")) throw new BadInput(`${name} ${NOT_UTF8}.`);
    return text;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new BadInput(`${name} ${PROBLEMS[code] ?? `cannot be read (${code})`}.`);
  }
}
