import { Box, Text } from "ink";
import type { ReactNode } from "react";
import type { Style } from "./theme.ts";

interface Span {
  text: string;
  readonly style: Style;
}

const PLAIN: Style = {};

/** A grid of one-column characters to draw on. Later strokes cover earlier ones. */
export class Canvas {
  readonly width: number;
  readonly #rows: Span[][];

  constructor(width: number, height: number) {
    this.width = width;
    this.#rows = Array.from({ length: height }, () => Array(width).fill({ text: " ", style: PLAIN }));
  }

  put(column: number, row: number, text: string, style: Style = PLAIN): void {
    const cells = this.#rows[row] ?? [];
    [...text].forEach((character, offset) => {
      if (column + offset in cells) cells[column + offset] = { text: character, style };
    });
  }

  signAt(column: number, row: number): string | undefined {
    return this.#rows[row]?.[column]?.text;
  }

  /** A rounded frame, or a heavy one, with its top left corner at this place. */
  frame(column: number, row: number, width: number, height: number, style: Style, isHeavy = false): void {
    const [topLeft, topRight, bottomLeft, bottomRight, across = "", down = ""] = isHeavy
      ? "┏┓┗┛━┃"
      : "╭╮╰╯─│";
    this.put(column, row, `${topLeft}${across.repeat(width - 2)}${topRight}`, style);
    this.put(column, row + height - 1, `${bottomLeft}${across.repeat(width - 2)}${bottomRight}`, style);
    for (let inner = row + 1; inner < row + height - 1; inner++) {
      for (const edge of [column, column + width - 1]) this.put(edge, inner, down, style);
    }
  }

  /** Each row, with neighbours of one style joined. */
  lines(): Span[][] {
    return this.#rows.map((cells) => {
      const spans: Span[] = [];
      for (const { text, style } of cells) {
        const last = spans.at(-1);
        if (last?.style === style) last.text += text;
        else spans.push({ text, style });
      }
      return spans;
    });
  }
}

export function Drawing({ canvas }: { canvas: Canvas }): ReactNode {
  return (
    <Box flexDirection="column" flexShrink={0} width={canvas.width}>
      {canvas.lines().map((spans, row) => (
        <Text key={row} wrap="truncate">
          {spans.map(({ text, style }, index) => (
            <Text key={index} {...style}>
              {text}
            </Text>
          ))}
        </Text>
      ))}
    </Box>
  );
}
