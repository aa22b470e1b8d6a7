import { dirname } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { Run } from "@tinderbox/engine/play";
import { openMatch, TestWorld } from "@tinderbox/engine/testing";
import { Box } from "ink";
import { render } from "ink-testing-library";
import { createRef } from "react";
import { expect, onTestFinished, vi } from "vitest";
import { createCoach } from "../src/commands/launch.ts";
import { App } from "../src/screens/App.tsx";
import { QUIET_MILLISECONDS } from "../src/terminal/unmarked-paste.ts";
import { BUILT_COMMAND } from "./command.ts";
import { cutTexts } from "./cut-texts.ts";

export const KEYS = {
  up: "\u001b[A",
  down: "\u001b[B",
  right: "\u001b[C",
  left: "\u001b[D",
  escape: "\u001b",
};

const toGame = (match) => ({ kind: "game", match });

export const menu = () => ({ screen: "menu" });
export const dice = (options) => (run) =>
  toGame(openMatch(run, { game: "elimination", isNew: true, ...options }));
export const fireball = (options) => (run) =>
  toGame(openMatch(run, { game: "fireball", isNew: true, ...options }));

/** Shows the full-screen app in a window of 80 × 24. */
export async function show(open, world = new TestWorld(), context = {}) {
  const run = new Run(world);
  const controls = { interrupt: vi.fn(), suspend: vi.fn(), ring: vi.fn(), copy: vi.fn(), setMouse: vi.fn() };
  const coach = createCoach(dirname(BUILT_COMMAND));
  onTestFinished(() => coach.close());
  function eraseFiles() {
    world.shelf.texts.clear();
    return { isWhole: true, lines: [] };
  }
  const startRun = () => new Run(world);
  const root = createRef();
  const app = render(
    <Box ref={root} flexDirection="column">
      <App
        context={{
          run,
          coach,
          dataFolder: "/data",
          site: "https://example.org/",
          eraseFiles,
          startRun,
          ...context,
        }}
        start={open(run)}
        controls={controls}
      />
    </Box>,
  );
  onTestFinished(app.unmount);
  const text = () => stripVTControlCharacters(app.lastFrame());
  let keysReleased = Promise.resolve();
  const screen = {
    text,
    frames: () => app.frames.map(stripVTControlCharacters),
    controls,
    world,
    type(keys) {
      app.stdin.write(keys);
      // Keys that come together are held back in case they are a paste. This timer follows that one.
      keysReleased = setTimeout(QUIET_MILLISECONDS);
    },
    cutTexts: () => cutTexts(root.current, text()),
    /** Waits until every key has been handled, and the coach has answered. */
    async settle() {
      await keysReleased;
      for (let quietTurns = 0; quietTurns < 50; quietTurns++) {
        const drawn = app.frames.length;
        await coach.whenIdle();
        await setImmediate();
        if (app.frames.length > drawn) quietTurns = 0;
      }
    },
    /** Waits for words, wherever the line breaks fall. */
    sees: (words) => expect.poll(() => text().replace(/\s+/g, " ")).toContain(words),
    click(words, { right = 0, down = 0, button = 0 } = {}) {
      const rows = text().split("\n");
      const row = rows.findIndex((line) => line.includes(words));
      const place = `${button};${rows[row].indexOf(words) + right + 1};${row + down + 1}`;
      app.stdin.write(`\u001b[<${place}M\u001b[<${place}m`);
    },
    async resize(columns, rows) {
      Object.defineProperties(app.stdout, {
        columns: { value: columns, configurable: true },
        rows: { value: rows, configurable: true },
      });
      app.stdout.emit("resize");
      await setTimeout(20);
    },
  };
  await expect.poll(() => app.stdin.listenerCount("data")).toBeGreaterThan(0);
  await screen.resize(80, 24);
  return screen;
}
