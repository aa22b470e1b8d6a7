import type { BoxAction, BoxScene } from "@tinderbox/engine/play";
import { TILE_KEYS } from "@tinderbox/engine/play";
import type { CSSProperties, ReactNode } from "react";
import { useLayoutEffect, useRef } from "react";
import { Button } from "../ui/Button.tsx";
import type { Shortcut } from "../ui/shortcuts.tsx";
import { siteKeysWords } from "../words/site-keys.ts";
import { sitePlayWords } from "../words/site-play.ts";
import "./box.css";

/** Each face's pips, as places 0 to 8 of a 3 × 3 square. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({ face }: { face: number }): ReactNode {
  return (
    <svg className="die" viewBox="0 0 100 100" aria-hidden="true">
      {PIPS[face]?.map((pip) => (
        <circle key={pip} cx={26 + 24 * (pip % 3)} cy={26 + 24 * Math.floor(pip / 3)} r="8.5" />
      ))}
    </svg>
  );
}

interface Props {
  readonly box: BoxScene;
  /** Left out where the box is only looked at. */
  dispatch?(action: BoxAction): void;
  /** What lies on the felt, below the dice. */
  readonly children?: ReactNode;
}

export function boxShortcuts(
  { offers, isPicking }: BoxScene,
  dispatch: (action: BoxAction) => void,
): Shortcut[] {
  if (!isPicking)
    return offers.map(({ key, label, move }) => ({ keys: [key], label, run: () => dispatch(move) }));
  const run = (key: string): void => dispatch({ kind: "pick", tile: TILE_KEYS.indexOf(key) + 1 });
  return [
    { keys: TILE_KEYS, shown: siteKeysWords.digitKeys(), label: siteKeysWords.pickTile(), run },
    {
      keys: ["escape"],
      shown: siteKeysWords.escapeKey(),
      label: siteKeysWords.unpick(),
      run: () => dispatch({ kind: "unpick" }),
    },
  ];
}

export function DiceBox({
  box: { tiles, roll, rollLabel, turn, offers, isPicking, task },
  dispatch,
  children,
}: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  // A button that has done its work goes, and would take the focus with it.
  useLayoutEffect(() => {
    if (hadFocus.current && document.activeElement === document.body)
      box.current
        ?.querySelector<HTMLElement>(".offer:not([aria-disabled]), .tile[tabindex='0']")
        ?.focus({ preventScroll: true });
  });
  // Read while the old buttons are still on the page.
  hadFocus.current = box.current?.contains(document.activeElement) ?? false;

  return (
    <div ref={box} className="box">
      <div className="rack" style={{ "--tiles": tiles.length } as CSSProperties}>
        {tiles.map(({ tile, isStanding, isPicked, offer }) => (
          <button
            key={tile}
            type="button"
            // The first offer's tiles get a solid edge, and the second's a dashed one.
            className={`tile ${isStanding ? "" : "down"} ${isPicked || offer !== null ? `lifted choice-${offer ?? 0}` : ""}`}
            aria-label={sitePlayWords.tile({ tile, isStanding })}
            data-quick-among={`move-${turn}`}
            aria-pressed={isPicking ? isPicked : undefined}
            aria-disabled={!isStanding || dispatch === undefined || undefined}
            // Where the moves have buttons, the tiles are for pointers only.
            tabIndex={isPicking && isStanding ? 0 : -1}
            onClick={() => dispatch?.({ kind: "pick", tile })}
          >
            <span>{tile}</span>
          </button>
        ))}
      </div>
      <div className="felt">
        {roll && (
          <div key={turn} className="dice" role="img" aria-label={rollLabel ?? undefined}>
            <Die face={roll[0]} />
            {roll[1] !== undefined && <Die face={roll[1]} />}
          </div>
        )}
        {task !== null && <p className="felt-note">{task}</p>}
        {children}
        {dispatch && offers.length > 0 && (
          <div className="offers">
            {offers.map(({ key, label, move, isLegal }) => (
              <Button
                key={key}
                className="offer"
                disabled={!isLegal}
                aria-label={label}
                aria-keyshortcuts={key}
                onClick={() => dispatch(move)}
              >
                {label} <kbd data-key={key.toUpperCase()} />
              </Button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
