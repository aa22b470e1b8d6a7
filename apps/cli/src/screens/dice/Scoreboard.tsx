import type { TableScene } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import stringWidth from "string-width";
import { COLOURS } from "../../ui/theme.ts";
import { useWindowSize } from "../../ui/window.ts";
import { padStart } from "../../width.ts";
import { screensWords } from "../../words/screens.ts";

/** Names, rounds won and totals are always whole, and the latest rounds fill the rest. A star marks a round won. */
export function Scoreboard({ rows, rounds: allRounds }: Pick<TableScene, "rows" | "rounds">): ReactNode {
  const { columns } = useWindowSize();
  const nameWidth = Math.max(
    stringWidth(screensWords.round()),
    ...rows.map(({ name }) => stringWidth(`► ${name}`)),
  );
  const width = Math.max(
    6,
    stringWidth(screensWords.won()) + 1,
    stringWidth(screensWords.total()) + 1,
    ...rows.map(({ total }) => `${total}`.length + 2),
  );
  const begun = Math.max(1, ...rows.map(({ scores }) => scores.length));
  // The screen's margins take two columns, and the rounds won and the total a cell each.
  const room = Math.floor((columns - 2 - nameWidth) / width) - 2;
  const rounds = allRounds.slice(Math.max(0, begun - room), begun);
  const line = (texts: readonly (string | number)[]): string =>
    texts.map((text) => padStart(`${text}`, width)).join("");
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text color={COLOURS.faint}>
        {padStart(rounds.length > 0 ? screensWords.round() : "", nameWidth)}
        {line([...rounds.map((round) => `${round + 1} `), screensWords.won(), screensWords.total()])}
      </Text>
      {rows.map(({ name, scores, roundsWon, total, isUp, isWinner }) => (
        <Box key={name}>
          <Box width={nameWidth} flexShrink={0}>
            <Text bold={isUp || isWinner} color={isUp || isWinner ? COLOURS.ember : undefined}>
              {isUp ? "►" : isWinner ? "★" : " "} {name}
            </Text>
          </Box>
          <Text>
            {line([
              ...rounds.map((round) => `${scores[round] ?? ""}${roundsWon.includes(round) ? "*" : " "}`),
              roundsWon.length,
              total,
            ])}
          </Text>
        </Box>
      ))}
    </Box>
  );
}
