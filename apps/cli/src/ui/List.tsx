import { Box, Text } from "ink";
import { type ReactNode, useMemo } from "react";
import stringWidth from "string-width";
import { Clickable } from "./input-context.tsx";
import { COLOURS } from "./theme.ts";
import { useWindowSize } from "./window.ts";
import { hangingLines } from "./wrap.ts";

/** Lines to choose from, scrolled to keep the chosen one in view. */
export function List({
  lines,
  chosen,
  onOpen,
}: {
  lines: readonly string[];
  chosen: number;
  onOpen(index: number): void;
}): ReactNode {
  const { columns, bodyRows } = useWindowSize();
  const rows = bodyRows - 1;
  const width = Math.min(
    columns - 2,
    lines.reduce((widest, line) => Math.max(widest, stringWidth(line) + 2), 0),
  );
  const all = useMemo(
    () =>
      lines.flatMap((line, index) =>
        hangingLines(line, width - 2).map((text, part) => ({ text, index, part })),
      ),
    [lines, width],
  );
  const chosenRow = all.findIndex(({ index }) => index === chosen);
  const top = Math.max(0, Math.min(chosenRow - Math.floor(rows / 2), all.length - rows));
  return (
    <Box flexDirection="column" width={width}>
      {all.slice(top, top + rows).map(({ text, index, part }) => (
        <Clickable key={`${index} ${part}`} onClick={() => onOpen(index)}>
          <Text wrap="truncate" bold={index === chosen} color={index === chosen ? COLOURS.ember : undefined}>
            {index === chosen && part === 0 ? "►" : " "} {text}
          </Text>
        </Clickable>
      ))}
    </Box>
  );
}
