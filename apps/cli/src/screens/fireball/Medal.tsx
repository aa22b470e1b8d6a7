import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { COLOURS, colour } from "../../ui/theme.ts";

const RIBBON = ["╲╲   ╱╱", "╲╲ ╱╱"];
const METALS = {
  gold: { color: colour(172), stars: "★ ★ ★" },
  silver: { color: colour(245), stars: " ★ ★ " },
  bronze: { color: colour(130), stars: "  ★  " },
};

/** Its stars tell the metal where there is no colour. */
export function Medal({ medal }: { medal: keyof typeof METALS }): ReactNode {
  const { color, stars } = METALS[medal];
  const disc = ["╭─────╮", "╭╯     ╰╮", `│ ${stars} │`, "╰╮     ╭╯", "╰─────╯"];
  return (
    <Box flexDirection="column" alignItems="center" marginY={2} flexShrink={0}>
      {[...RIBBON, ...disc].map((line, row) => (
        <Text key={line} bold color={row < RIBBON.length ? COLOURS.bad : color}>
          {line}
        </Text>
      ))}
    </Box>
  );
}
