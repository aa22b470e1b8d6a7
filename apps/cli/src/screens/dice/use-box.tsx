import type { BoxAction, BoxScene } from "@tinderbox/engine/play";
import { TILE_KEYS } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import type { Bindings } from "../../ui/bindings.tsx";
import { arrows } from "../../ui/bindings.tsx";
import { Drawing } from "../../ui/canvas.tsx";
import { Clickable } from "../../ui/input-context.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
import { drawDice, drawRack, OFFER_COLOURS, TILE_WIDTH } from "./draw-table.ts";

/** The tiles, the dice and the offers: how they look, and the keys that play them. */
export function useBox(
  box: BoxScene,
  isLive: boolean,
  dispatch: (action: BoxAction) => void,
): { bindings: Bindings; drawing: ReactNode } {
  const [cursor, setCursor] = useState(1);
  const { tiles, offers, isPicking } = box;

  function pick(tile: number): void {
    setCursor(Math.min(tile, tiles.length));
    dispatch({ kind: "pick", tile });
  }

  const pickingKeys: Bindings = [
    {
      keys: TILE_KEYS,
      shown: tiles.length > 9 ? "1-9 0 - =" : "1-9",
      label: keysWords.pick(),
      help: keyHelpWords.pick(),
      run: (key) => pick(TILE_KEYS.indexOf(key) + 1),
    },
    arrows("←→", keysWords.move(), (step) =>
      setCursor(Math.min(tiles.length, Math.max(1, cursor + step.column))),
    ),
    { keys: ["enter", " "], label: keysWords.pickTile({ tile: cursor }), run: () => pick(cursor) },
    box.hasPicks && {
      keys: ["escape"],
      shown: "esc",
      label: keysWords.clear(),
      run: () => dispatch({ kind: "unpick" }),
    },
  ];
  const offerKeys = offers.map(({ key, label, move }) => ({
    keys: key === "t" ? [key, " ", "enter"] : [key],
    label,
    run: () => dispatch(move),
  }));

  const drawing = (
    <>
      <Clickable onClick={({ column }) => isLive && pick(Math.floor(column / TILE_WIDTH) + 1)}>
        <Drawing canvas={drawRack(box, isPicking ? cursor : null)} />
      </Clickable>
      <Drawing canvas={drawDice(box.roll)} />
      <Box gap={2} height={offers.length > 0 ? 3 : 1}>
        {offers.map(({ key, label, move, isLegal }, index) => (
          <Clickable
            key={key}
            onClick={() => dispatch(move)}
            borderStyle={isLegal ? "bold" : "round"}
            borderColor={isLegal ? OFFER_COLOURS[index] : COLOURS.faint}
            paddingX={1}
          >
            <Text bold={isLegal} color={isLegal ? undefined : COLOURS.faint}>
              {isLegal ? key : "✗"} {label}
            </Text>
          </Clickable>
        ))}
      </Box>
    </>
  );
  return { bindings: isPicking ? pickingKeys : offerKeys, drawing };
}
