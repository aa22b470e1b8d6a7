import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { COLOURS } from "./theme.ts";
import { wrap } from "./wrap.ts";

/** A heading and a paragraph, wrapped to a side panel. */
export function TitledText({
  title,
  text,
  width,
}: {
  title?: string;
  text: string;
  width: number;
}): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {title !== undefined && (
        <Text bold color={COLOURS.sky}>
          {wrap(title, width)}
        </Text>
      )}
      <Text>{wrap(text, width)}</Text>
    </Box>
  );
}
