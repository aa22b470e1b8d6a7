import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { TOO_CROWDED } from "@tinderbox/engine/testing";
import { expect, test } from "vitest";
import { flagsOf, tinderbox } from "../test/command.ts";
import { openTerminal } from "./tmux.ts";

/** The alternate screen, the cursor and the mouse. */
const MODES = "#{alternate_on} #{cursor_flag} #{mouse_any_flag}";

async function inGame(variables, args = "--layout C3") {
  const terminal = await openTerminal(variables);
  terminal.type("seq 100 160\r");
  await terminal.sees("160 $");
  terminal.type(`tinderbox fireball ${args}\r`);
  await terminal.sees("0 shots fired");
  await expect.poll(() => terminal.ask(MODES)).toBe("1 0 1");
  return terminal;
}

async function expectRestored(terminal) {
  await expect.poll(() => terminal.ask(MODES)).toBe("0 1 0");
  terminal.type("stty -a | grep -o ' icanon'; echo do''ne\r");
  await terminal.sees("icanon done");
  const scrollback = terminal.text("-S", "-");
  expect(scrollback).toContain("100\n101\n");
  expect(scrollback).not.toContain("shots fired");
}

test.each([
  ["q", (terminal) => terminal.type("q")],
  ["Ctrl-C", (terminal) => terminal.press("C-c")],
  ["SIGTERM", (terminal) => process.kill(terminal.gamePid(), "SIGTERM")],
  ["SIGHUP", (terminal) => process.kill(terminal.gamePid(), "SIGHUP")],
])("%s gives back the screen, the cursor, the mouse and the scrollback", async (_, end) => {
  const terminal = await inGame();
  end(terminal);
  await expectRestored(terminal);
});

test("a deal that fails gives them back too, with its message and status 1", async () => {
  const terminal = await openTerminal();
  terminal.type(`tinderbox fireball ${flagsOf(TOO_CROWDED).join(" ")}; echo "status $?"\r`);
  await terminal.sees("status 1");
  await terminal.sees("error: Found no fair layout");
  await expect.poll(() => terminal.ask(MODES)).toBe("0 1 0");
});

test("so does a crash, and its message can be read", async () => {
  const crasher = join((await openTerminal()).home, "crash.cjs");
  writeFileSync(crasher, 'process.on("SIGUSR2", () => { throw new Error("planted fault"); });');
  const terminal = await inGame(`NODE_OPTIONS='--require ${crasher}'`);
  process.kill(terminal.gamePid(), "SIGUSR2");
  await terminal.sees("Error: planted fault");
  await expectRestored(terminal);
});

test("closing the window ends the process and keeps the game", async () => {
  const terminal = await inGame();
  terminal.type("l\r");
  await terminal.sees("top-B → left-2");
  const pid = terminal.gamePid();
  terminal.tmux("kill-server");
  const state = () =>
    existsSync(`/proc/${pid}/stat`) ? readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1][0] : "Z";
  await expect.poll(state).toBe("Z");
  expect((await tinderbox("fireball", "", { home: terminal.home })).out).toContain("top-B -> left-2");
});

test("Ctrl-Z gives the shell back, and fg the game", async () => {
  const terminal = await inGame();
  terminal.press("C-z");
  await terminal.sees("Stopped");
  await expectRestored(terminal);
  terminal.type("fg\r");
  await terminal.sees("0 shots fired");
  terminal.type("l\r");
  await terminal.sees("top-B → left-2");
  expect(terminal.ask(MODES)).toBe("1 0 1");
});

test("a small window gets a notice, and a large one a larger board", async () => {
  const terminal = await inGame();
  terminal.tmux("resize-window", "-x", "60", "-y", "15");
  await terminal.sees("needs 80 × 24");
  terminal.tmux("resize-window", "-x", "130", "-y", "40");
  await expect.poll(terminal.text).toContain("B    C");
  terminal.type("q");
  await expectRestored(terminal);
});

test("a click fires the cannon under it, even if its report comes in pieces", async () => {
  const terminal = await inGame();
  const rows = terminal.text().split("\n");
  const row = rows.findIndex((line) => line.includes(" 2  ▸"));
  terminal.type(`\u001b[<0;${rows[row].indexOf(" 2  ▸") + 2}`);
  await setTimeout(200);
  terminal.type(`;${row + 1}M`);
  await terminal.sees("left-2 → top-B");
  expect(terminal.text()).toContain("1 shot fired");
});

test("a move repaints rows in place, and an idle game writes nothing", async () => {
  const terminal = await inGame();
  const log = join(terminal.home, "output");
  terminal.tmux("pipe-pane", `cat > '${log}'`);
  await setTimeout(500);
  expect(readFileSync(log, "utf8")).toBe("");
  terminal.type("l");
  await expect.poll(() => readFileSync(log, "utf8")).toContain("2026l");
  const written = readFileSync(log, "utf8");
  expect(written.match(/\d+;1H/g)).toHaveLength(2);
  expect(written).not.toMatch(/\[\d?J|\n/);
});

test("NO_COLOR has no colours and still shows the cursor; without it there are some, even in CI", async () => {
  const [plain, coloured] = [await inGame("NO_COLOR=1"), await inGame("CI=true")].map((terminal) =>
    terminal.text("-e"),
  );
  expect(coloured).toContain("38;5;");
  expect(plain).not.toMatch(/[34]8;5;|\[[349][0-7]m/);
  expect(plain).toContain("[1m[");
});

test("a dumb terminal gets plain mode, where a typed line cancels a slow hint", async () => {
  const terminal = await openTerminal();
  terminal.type("TERM=dumb tinderbox fireball --size 12 --layout C3,F4,I3,C7,K6,F9,I10,B11\r");
  await terminal.sees("Type help for more.");
  terminal.type("hint\r");
  await terminal.sees("cases so far.");
  terminal.type("mark A1\r");
  await terminal.sees("Cancelled. > 1 of 8 posts marked");
  expect(terminal.ask(MODES)).toBe("0 1 0");
});

test.each([
  ["marked as a paste", ["-p"]],
  ["not marked", []],
])("text pasted into the daily, %s, plays nothing", async (_, flags) => {
  const terminal = await openTerminal();
  terminal.type("tinderbox daily\r");
  await terminal.sees("18 shots left");
  terminal.tmux("set-buffer", "good day\n");
  terminal.tmux("paste-buffer", ...flags);
  await terminal.sees("Pasted text is not played");
  terminal.type("l\r");
  await terminal.sees("17 shots left");
  expect(JSON.parse((await tinderbox("export", "", { home: terminal.home })).out).games).toMatchObject([
    { log: ["top-B"] },
  ]);
});

test("without UTF-8 every sign is ASCII", async () => {
  const terminal = await inGame("LC_ALL=C");
  terminal.type(":fire tb\r:mark C3\r:empty A1\r");
  await terminal.sees("1 of 1 post marked");
  await terminal.sees("top-B > left-2");
  expect(terminal.text()).toMatch(/^[\n -~]+$/);
});

test("Windows' Ctrl-Break gives the terminal back", async () => {
  const breaker = join((await openTerminal()).home, "break.cjs");
  writeFileSync(breaker, 'process.on("SIGUSR2", () => process.emit("SIGBREAK"));');
  const terminal = await inGame(`NODE_OPTIONS='--require ${breaker}'`);
  process.kill(terminal.gamePid(), "SIGUSR2");
  await expectRestored(terminal);
});
