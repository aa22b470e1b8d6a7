import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { Paged } from "./Paged.tsx";
import { COLOURS } from "./theme.ts";
import { useWindowSize } from "./window.ts";
import { linesOf } from "./wrap.ts";

/** A heading and a paragraph, wrapped to a side panel. */
export function TitledText({
  title,
  text,
  width,
  rowsTaken = 0,
}: {
  title?: string;
  text: string;
  width: number;
  /** By whatever else is in the panel. */
  rowsTaken?: number;
}): ReactNode {
  const { bodyRows } = useWindowSize();
  const heading = title === undefined ? [] : linesOf(title, width);
  const lines = [...heading, ...linesOf(text, width)].map((line, row) => (
    <Text key={row} {...(row < heading.length && { bold: true, color: COLOURS.sky })}>
      {line || " "}
    </Text>
  ));
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Paged key={text} lines={lines} rows={bodyRows - rowsTaken} />
    </Box>
  );
}
