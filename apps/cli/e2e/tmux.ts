import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { BUILT_COMMAND, scratchFolder } from "../test/command.ts";

/** A real terminal of 80 × 24 with a shell in it, where `tinderbox` is the built command. */
export async function openTerminal(variables = "") {
  const home = scratchFolder();
  const server = ["-u", "-f", "/dev/null", "-S", join(home, "tmux")];
  const tmux = (...args) => execFileSync("tmux", [...server, ...args], { encoding: "utf8" });
  const shell = `env -u NO_COLOR -u FORCE_COLOR LC_ALL=C.UTF-8 TINDERBOX_HOME='${home}' PS1='$ ' ${variables} bash --norc`;
  tmux("new-session", "-d", "-x", "80", "-y", "24", shell);
  onTestFinished(() => void spawnSync("tmux", [...server, "kill-server"]));

  const terminal = {
    home,
    tmux,
    text: (...flags) => tmux("capture-pane", "-p", ...flags),
    sees: (words) => expect.poll(() => terminal.text().replace(/\s+/g, " ")).toContain(words),
    type: (text) => tmux("send-keys", "-l", "--", text),
    press: (...keys) => tmux("send-keys", ...keys),
    ask: (format) => tmux("display-message", "-p", format).trim(),
    /** The process that the shell is running. */
    gamePid: () => Number(execFileSync("pgrep", ["-P", terminal.ask("#{pane_pid}")], { encoding: "utf8" })),
  };
  terminal.type(`tinderbox() { '${process.execPath}' '${BUILT_COMMAND}' "$@"; }; clear; echo "re"ady\r`);
  await terminal.sees("ready $");
  return terminal;
}
