import type { Field, FireballRequest, Sharing } from "@tinderbox/engine/play";
import {
  counted,
  EditorController,
  LEVELS,
  range,
  SIZES,
  shareOwnLayout,
  shareOwnRiddle,
} from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { Board } from "../board/Board.tsx";
import { useFiring } from "../board/use-firing.ts";
import { linkTo } from "../shell/address.ts";
import { ShareDialog } from "../shell/late-parts.ts";
import { replaceAddress } from "../shell/replace-address.ts";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { Shortcuts, undoShortcuts } from "../ui/shortcuts.tsx";
import { useController } from "../ui/use-controller.ts";

export default function MakeScreen({ request }: { request: FireballRequest }): ReactNode {
  const { run } = useSession();
  const [firing, showFiring] = useFiring();
  const [sharing, setSharing] = useState<Sharing | null>(null);
  const { scene, notice, dispatch } = useController(
    (coach) => new EditorController(request, coach),
    (event) => {
      if (event.kind === "fired" || event.kind === "changed")
        showFiring(size, event.kind === "fired" ? event.fired : null);
    },
  );
  const { field, shotLimit, can, riddle } = scene;
  const { rules, size, posts }: Field = field;
  const { text, tone } = notice ?? scene.verdict;
  const limits = new Set([
    ...Object.values(LEVELS).map((level) => level.shotLimit),
    shotLimit ?? LEVELS.easy.shotLimit,
  ]);

  // The address holds the work, so a reload loses none of it.
  const address = linkTo("make", {
    size: `${size}`,
    layout: posts.join() || undefined,
    shots: shotLimit?.toString(),
    rules: rules === "fireball" ? undefined : rules,
  });
  useEffect(() => replaceAddress(address), [address]);

  const board = (
    <Board
      key={size}
      scene={{
        ...scene.board,
        paths: scene.board.paths.filter(({ cannon }) => cannon !== firing?.shot.cannon),
      }}
      firing={firing}
      onCannon={(cannon) => dispatch({ kind: "fire", cannon })}
      onCell={(cell) => dispatch({ kind: "toggle", cell })}
    />
  );
  return (
    <GameLayout
      title="Make a puzzle"
      subtitle={`${size} × ${size} · ${counted(posts.length, "post")}`}
      stage={board}
    >
      <div className={`card ${tone ? `verdict ${tone}` : ""}`}>
        <p role="status" className="small note long">
          {text}
        </p>
      </div>
      <div className="fields">
        <label className="field">
          Size
          <select
            value={size}
            onChange={({ target }) => dispatch({ kind: "resize", size: Number(target.value) })}
          >
            {range(SIZES.min, SIZES.max).map((side) => (
              <option key={side} value={side}>
                {side} × {side}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          Shots
          <select
            value={shotLimit ?? ""}
            disabled={rules !== "fireball"}
            onChange={({ target }) => dispatch({ kind: "limit", shotLimit: Number(target.value) || null })}
          >
            <option value="">No limit</option>
            {[...limits].map((limit) => (
              <option key={limit} value={limit}>
                {limit}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div className="buttons even">
        <Button disabled={!can.undo} onClick={() => dispatch({ kind: "undo" })}>
          Undo
        </Button>
        <Button disabled={!can.clearPaths} onClick={() => dispatch({ kind: "clear-paths" })}>
          Clear paths
        </Button>
        <Button disabled={!can.share} onClick={() => dispatch({ kind: "clear-posts" })}>
          Clear posts
        </Button>
      </div>
      <div className="buttons even">
        <Button
          disabled={!can.share}
          aria-pressed={riddle !== null}
          onClick={() => dispatch({ kind: riddle ? "clear-paths" : "make-riddle" })}
        >
          Make it a riddle
        </Button>
        <Button
          look="primary"
          disabled={!can.share}
          onClick={() =>
            setSharing(
              riddle ? shareOwnRiddle(run.saves, riddle) : shareOwnLayout(run.saves, field, shotLimit),
            )
          }
        >
          Share this {riddle ? "riddle" : "puzzle"}
        </Button>
      </div>
      <div className="buttons centred">
        <Shortcuts shortcuts={undoShortcuts(dispatch)} />
      </div>
      {sharing && <ShareDialog sharing={sharing} onClose={() => setSharing(null)} />}
    </GameLayout>
  );
}
