import { createReadStream } from "node:fs";
import { printable } from "@tinderbox/engine/play";
import type { Io } from "../io.ts";
import { commandWords } from "../words/command.ts";
import { BadInput } from "./bad-input.ts";

const ENCODING = "UTF-8";

function notUtf8(name: string): string {
  const values = { name, encoding: ENCODING };
  return name === "-" ? commandWords.inputNotUtf8(values) : commandWords.fileNotUtf8(values);
}

function tooLarge(name: string, megabytes: number): string {
  return name === "-"
    ? commandWords.inputTooLarge({ megabytes })
    : commandWords.fileTooLarge({ name, megabytes });
}

function problemOf(name: string, code: string): string {
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return notUtf8(name);
  if (name === "-") return commandWords.inputNotRead({ code });
  if (code === "ENOENT") return commandWords.noSuchFile({ name });
  if (code === "EISDIR") return commandWords.fileIsFolder({ name });
  if (code === "EACCES") return commandWords.fileForbidden({ name });
  return commandWords.fileNotRead({ name, code });
}

/** A file, or standard input for "-". It stops reading as soon as it passes the limit. */
export async function readText(io: Io, path: string, mostMegabytes: number): Promise<string> {
  const name = printable(path);
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of path === "-" ? io.stdin : createReadStream(path)) {
      bytes += chunk.length;
      if (bytes > mostMegabytes * 1_000_000) throw new BadInput(tooLarge(name, mostMegabytes));
      chunks.push(chunk);
    }
    const text = new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
    // UTF-16 without its mark passes for UTF-8, with a NUL beside each letter.
    if (text.includes("\0")) throw new BadInput(notUtf8(name));
    return text;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new BadInput(problemOf(name, code));
  }
}
