import type { Notice } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import { type ReactNode, useState } from "react";
import stringWidth from "string-width";
import { arrows, type Bindings, paging } from "../ui/bindings.tsx";
import { useCover } from "../ui/input-context.tsx";
import { Screen } from "../ui/Screen.tsx";
import { COLOURS } from "../ui/theme.ts";
import { useWindowSize } from "../ui/window.ts";
import { wrap } from "../ui/wrap.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";

const WIDEST_PROSE = 100;

interface Props {
  readonly title: string;
  readonly lines: readonly string[];
  /** Whether lines that start at the margin are headings. */
  readonly hasHeadings?: boolean;
  readonly message?: Notice | null;
  readonly bindings: Bindings;
}

/** Text that scrolls if it has to. */
export function PageScreen({ title, lines, hasHeadings, message, bindings }: Props): ReactNode {
  const { columns, bodyRows } = useWindowSize();
  const [wanted, setTop] = useState(0);
  const width = Math.min(columns - 2, WIDEST_PROSE);
  const all = lines
    .flatMap((line) => (stringWidth(line) > width ? wrap(line, width).split("\n") : line))
    .map((text, row) => ({ text, row }));
  const rows = bodyRows - 1;
  const lastTop = Math.max(0, all.length - rows);
  const top = Math.min(wanted, lastTop);
  const scroll = (by: number): void => setTop(Math.max(0, Math.min(lastTop, top + by)));

  useCover(true);
  return (
    <Screen
      title={title}
      subtitle={
        lastTop > 0
          ? screensWords.linesShown({ first: top + 1, last: top + rows, count: all.length })
          : undefined
      }
      message={message}
      bindings={[
        lastTop > 0 && arrows("↑↓", keysWords.scroll(), (step) => scroll(step.row)),
        lastTop > 0 && paging(rows, scroll),
        ...bindings,
      ]}
    >
      <Box flexDirection="column" width={width}>
        {all.slice(top, top + rows).map(({ text, row }) => (
          <Text key={row} wrap="truncate" bold={hasHeadings && !text.startsWith(" ")}>
            {text.replace(/[█●].*/, "") || " "}
            <Text color={COLOURS.ember}>{/[█●].*/.exec(text)?.[0]}</Text>
          </Text>
        ))}
      </Box>
    </Screen>
  );
}
