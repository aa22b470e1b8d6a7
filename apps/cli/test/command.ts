import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { runCommand } from "../src/commands/program.ts";

export const BUILT_COMMAND = fileURLToPath(new URL("../dist/tinderbox.js", import.meta.url));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tinderbox-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function flagsOf(options) {
  return Object.entries(options).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, value],
  );
}

/** Runs a command in this process, with `input` piped to it. */
export async function tinderbox(args, input = "", { home = scratchFolder(), ...io } = {}) {
  const printed = { out: "", err: "" };
  const into = (name) =>
    new Writable({
      write(chunk, _, done) {
        printed[name] += chunk;
        done();
      },
    });
  const status = await runCommand(typeof args === "string" ? args.split(" ").filter(Boolean) : args, {
    stdin: Readable.from([Buffer.from(input)], { objectMode: false }),
    stdout: into("out"),
    stderr: into("err"),
    env: { TINDERBOX_HOME: home },
    buildFolder: dirname(BUILT_COMMAND),
    siteFolder: home,
    ...io,
  });
  return { status, ...printed, lines: printed.out.trimEnd().split("\n") };
}

/** Starts the built command as a process of its own, with pipes. */
export function startProcess(home, args, env = {}) {
  const child = spawn(process.execPath, [BUILT_COMMAND, ...args], {
    env: { ...process.env, TINDERBOX_HOME: home, ...env },
  });
  const printed = { out: "", err: "" };
  child.stdout.on("data", (chunk) => Object.assign(printed, { out: printed.out + chunk }));
  child.stderr.on("data", (chunk) => Object.assign(printed, { err: printed.err + chunk }));
  // A killed process cannot read the rest of its input.
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  return {
    child,
    printed,
    ended: once(child, "close"),
    sees: (words) => expect.poll(() => printed.out).toContain(words),
  };
}
