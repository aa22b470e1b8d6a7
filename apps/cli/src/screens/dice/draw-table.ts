import type { BoxScene } from "@tinderbox/engine/play";
import { Canvas } from "../../ui/canvas.tsx";
import { COLOURS } from "../../ui/theme.ts";

export const TILE_WIDTH = 6;

const DIE = { width: 11, height: 5 };

/** Each face's pips, as places 0 to 8 of a 3 × 3 square. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const OFFER_COLOURS = [COLOURS.ember, COLOURS.sky];

export function drawRack({ tiles, offers }: BoxScene, cursor: number | null): Canvas {
  const canvas = new Canvas(tiles.length * TILE_WIDTH, 4);
  for (const { tile, isStanding, isPicked, offer } of tiles) {
    const left = (tile - 1) * TILE_WIDTH;
    // A tile that a key would take down has a heavy frame, and that key under it.
    const tag = isPicked ? "✓" : offers[offer ?? -1]?.key;
    const style = tag === undefined ? {} : { color: OFFER_COLOURS[offer ?? 0] };
    if (isStanding) {
      canvas.frame(left, 0, TILE_WIDTH, 3, { color: COLOURS.brass, ...style }, tag !== undefined);
      canvas.put(left + 2, 1, String(tile).padStart(2), { ...style, bold: true });
    } else {
      canvas.put(left + 1, 2, "▁▁▁▁", { color: COLOURS.faint });
    }
    canvas.put(left + 3, 3, tag ?? "", style);
    if (tile === cursor) canvas.put(left + 2, 3, "▲▲", { color: COLOURS.ember });
  }
  return canvas;
}

export function drawDice(roll: BoxScene["roll"]): Canvas {
  const faces = roll ?? [];
  const canvas = new Canvas(Math.max(1, faces.length * (DIE.width + 2) - 2), DIE.height);
  faces.forEach((face, index) => {
    const left = index * (DIE.width + 2);
    canvas.frame(left, 0, DIE.width, DIE.height, {});
    for (const pip of PIPS[face] ?? [])
      canvas.put(left + 2 + 3 * (pip % 3), 1 + Math.floor(pip / 3), "●", { bold: true });
  });
  return canvas;
}
