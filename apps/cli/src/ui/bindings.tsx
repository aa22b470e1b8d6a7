import { Box, Text } from "ink";
import type { ReactNode } from "react";
import stringWidth from "string-width";
import { padStart } from "../width.ts";
import { keyHelpWords } from "../words/key-help.ts";
import { keysWords } from "../words/keys.ts";
import { Clickable } from "./input-context.tsx";
import { Paged } from "./Paged.tsx";
import { COLOURS } from "./theme.ts";
import { linesOf } from "./wrap.ts";

/** Something that the player can do now. The footer, the help and the keys all come from these. */
export interface Binding {
  readonly keys: readonly string[];
  /** How the keys are written; the first key if left out. */
  readonly shown?: string;
  readonly label: string;
  /** A longer label for the help. If empty, another key's line covers this one. */
  readonly help?: string;
  /** Listed in the help, but not working just now. */
  readonly isOff?: boolean;
  /** It works and is in the help, but does not matter enough just now for the footer. */
  readonly isOutOfFooter?: boolean;
  run(key: string): void;
}

/** A list in which `false` stands for a binding that does not apply now. */
export type Bindings = readonly (Binding | false)[];

/** One key, which is in the help even while it is off. */
export function key(name: string, label: string, help: string, isOn: boolean, run: () => void): Binding {
  return { keys: [name], label, help, isOff: !isOn, run };
}

/** Makes keys that each hand one action to `dispatch`. */
export function actionKeys<Action>(
  dispatch: (action: Action) => void,
): (name: string, label: string, action: Action, help?: string) => Binding {
  return (name, label, action, help) => ({ keys: [name], label, help, run: () => dispatch(action) });
}

const STEPS: Readonly<Record<string, { column: number; row: number }>> = {
  up: { column: 0, row: -1 },
  down: { column: 0, row: 1 },
  left: { column: -1, row: 0 },
  right: { column: 1, row: 0 },
};

const VI_KEYS: Readonly<Record<string, string>> = { h: "left", j: "down", k: "up", l: "right" };

/** Arrow keys and hjkl, along one axis or both. */
export function arrows(
  shown: "←↑↓→" | "↑↓" | "←→",
  label: string,
  move: (step: { column: number; row: number }) => void,
): Binding {
  const names = [
    ...(shown.includes("↑") ? ["up", "down"] : []),
    ...(shown.includes("←") ? ["left", "right"] : []),
  ];
  const letters = Object.keys(VI_KEYS).filter((letter) => names.includes(VI_KEYS[letter] ?? ""));
  const run = (key: string): void => move(STEPS[VI_KEYS[key] ?? key] ?? { column: 0, row: 0 });
  return {
    keys: [...names, ...letters],
    shown,
    label,
    help: keyHelpWords.alsoLetters({ label, letters: letters.join(" ") }),
    run,
  };
}

/** Page keys and the mouse wheel. */
export function paging(rows: number, move: (by: number) => void): Binding {
  const moves: Readonly<Record<string, number>> = {
    pagedown: rows,
    pageup: -rows,
    "wheel-down": 3,
    "wheel-up": -3,
    end: Number.POSITIVE_INFINITY,
    home: Number.NEGATIVE_INFINITY,
  };
  return {
    keys: Object.keys(moves),
    shown: "pgdn",
    label: keysWords.page(),
    help: keyHelpWords.page(),
    run: (key) => move(moves[key] ?? 0),
  };
}

/** Keeps only these keys in the footer. The others work as before. */
export function offering(keys: readonly (string | false)[], bindings: Bindings): Bindings {
  return bindings.map(
    (binding) => binding && { ...binding, isOutOfFooter: !keys.includes(keyText(binding)) },
  );
}

function keyText({ shown, keys }: Binding): string {
  return shown ?? keys[0] ?? "";
}

const FOOTER_GAP = 2;

export function footerRowsOf(bindings: readonly Binding[], width: number): number {
  let [rows, used] = [1, -FOOTER_GAP];
  for (const binding of bindings.filter(({ isOutOfFooter }) => !isOutOfFooter)) {
    const own = stringWidth(`${keyText(binding)} ${binding.label}`);
    used += FOOTER_GAP + own;
    if (used > width) [rows, used] = [rows + 1, own];
  }
  return rows;
}

export function Footer({ bindings }: { bindings: readonly Binding[] }): ReactNode {
  return (
    <Box flexWrap="wrap" columnGap={FOOTER_GAP} flexShrink={0}>
      {bindings
        .filter(({ isOutOfFooter }) => !isOutOfFooter)
        .map((binding) => (
          <Clickable key={keyText(binding)} onClick={() => binding.shown || binding.run(keyText(binding))}>
            <Text>
              <Text bold color={COLOURS.ember}>
                {keyText(binding)}
              </Text>{" "}
              {binding.label}
            </Text>
          </Clickable>
        ))}
    </Box>
  );
}

const HELP_WIDTH = 76;
const KEY_WIDTH = 9;

export function KeyHelp({
  bindings,
  notes,
  rows,
}: {
  bindings: readonly Binding[];
  notes?: string;
  rows: number;
}): ReactNode {
  const keyLines = bindings
    .filter(({ help }) => help !== "")
    .flatMap((binding) =>
      linesOf(binding.help ?? binding.label, HELP_WIDTH - KEY_WIDTH - 2).map((line, at) => (
        <Text key={`${keyText(binding)} ${at}`} dimColor={binding.isOff}>
          <Text bold color={COLOURS.ember}>
            {padStart(at === 0 ? keyText(binding) : "", KEY_WIDTH)}
          </Text>
          {`  ${line}`}
        </Text>
      )),
    );
  const noteLines = (notes === undefined ? [] : [" ", ...linesOf(notes, HELP_WIDTH)]).map((line, at) => (
    <Text key={at}>{line}</Text>
  ));
  return (
    <Box flexDirection="column" width={HELP_WIDTH}>
      <Paged lines={[...keyLines, ...noteLines]} rows={rows} />
    </Box>
  );
}
