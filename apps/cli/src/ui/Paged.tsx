import { Text } from "ink";
import { type ReactNode, useState } from "react";
import { screensWords } from "../words/screens.ts";
import { Clickable, useKeys } from "./input-context.tsx";
import { COLOURS } from "./theme.ts";

const TURNS: Readonly<Record<string, number>> = { pagedown: 1, "wheel-down": 1, pageup: -1, "wheel-up": -1 };

/** Lines of one row each. If there are more than `rows`, the last row says how to turn the page. */
export function Paged({ lines, rows }: { lines: readonly ReactNode[]; rows: number }): ReactNode {
  const [wanted, setPage] = useState(0);
  const room = lines.length > rows ? rows - 1 : rows;
  const count = Math.max(1, Math.ceil(lines.length / room));
  const page = wanted % count;
  const turn = (by: number): void => setPage((page + by + count) % count);
  useKeys(({ key }) => turn(TURNS[key] ?? 0));
  return (
    <>
      {lines.slice(page * room, (page + 1) * room)}
      {count > 1 && (
        <Clickable onClick={() => turn(1)}>
          <Text color={COLOURS.ember}>{screensWords.partShown({ key: "pgdn", page: page + 1, count })}</Text>
        </Clickable>
      )}
    </>
  );
}
