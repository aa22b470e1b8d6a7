import { EditorController, type EditorStart, hidingBack, NO_HIDING_BACK } from "@tinderbox/engine/play";
import type { ReactNode } from "react";
import { useLayoutEffect, useState } from "react";
import { Board } from "../board/Board.tsx";
import { useFiring } from "../board/use-firing.ts";
import { PrintedRiddle } from "../print/PrintedRiddle.tsx";
import { usePrinting } from "../print/use-printing.ts";
import { useShare } from "../share/use-share.tsx";
import { linkTo } from "../shell/address.ts";
import { changeEntry } from "../shell/history-entry.ts";
import { Problem } from "../shell/Problem.tsx";
import { useSession } from "../shell/session.ts";
import { Button } from "../ui/Button.tsx";
import { GameLayout } from "../ui/GameLayout.tsx";
import { SelectField } from "../ui/SelectField.tsx";
import { undoShortcuts } from "../ui/shortcuts.tsx";
import { Tool } from "../ui/Tool.tsx";
import { UndoTool } from "../ui/UndoTool.tsx";
import { useController } from "../ui/use-controller.ts";
import { makePageWords } from "../words/make-page.ts";
import { sitePlayWords } from "../words/site-play.ts";

export default function MakeScreen(start: Pick<EditorStart, "request" | "reply">): ReactNode {
  const { run } = useSession();
  const [firing, showFiring] = useFiring();
  const { scene, notice, dispatch } = useController(
    (coach) => new EditorController({ ...start, saves: run.saves }, coach),
    (event) => {
      if (event.kind === "fired" || event.kind === "changed")
        showFiring(event.kind === "fired" ? event.fired : null);
    },
  );
  usePrinting(dispatch);
  const { size, shotLimit, can, isRiddle, sharing } = scene;
  const { text, tone } = notice ?? scene.verdict;
  const { rules } = start.request.setting;
  // An address can bring posts, but must not keep them: a browser prints it in the footer.
  useLayoutEffect(() => {
    if (can.changeKind) changeEntry({}, linkTo("make", { rules: rules !== "fireball" && rules }));
  }, [can.changeKind, rules]);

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
  const share = useShare(
    () => sharing,
    () => dispatch({ kind: "share" }),
  );

  const fields = (
    <div className="fields">
      <SelectField
        label={makePageWords.size()}
        value={size}
        choices={scene.sizes.map((side) => ({ value: side, label: `${side} × ${side}` }))}
        onChoose={(size) => dispatch({ kind: "resize", size })}
      />
      <SelectField
        label={makePageWords.shots()}
        value={shotLimit}
        disabled={!can.limitShots}
        choices={[null, ...scene.shotLimits].map((value) => ({
          value,
          label: `${value ?? makePageWords.noLimit()}`,
        }))}
        onChoose={(shotLimit) => dispatch({ kind: "limit", shotLimit })}
      />
    </div>
  );
  const tools = (
    <>
      <UndoTool kind="undo" can={can} dispatch={dispatch} />
      <Tool
        icon="paths"
        label={makePageWords.clearPaths()}
        disabled={!can.clearPaths}
        onClick={() => dispatch({ kind: "clear-paths" })}
      />
      <Tool
        icon="clear"
        label={makePageWords.clearPosts()}
        disabled={!can.clearPosts}
        onClick={() => dispatch({ kind: "clear-posts" })}
      />
    </>
  );
  const actions = (
    <>
      {can.changeKind && (
        <Button
          disabled={!can.clearPosts}
          aria-pressed={isRiddle}
          onClick={() => dispatch({ kind: isRiddle ? "clear-paths" : "make-riddle" })}
        >
          {makePageWords.makeRiddle()}
        </Button>
      )}
      <Button look="primary" disabled={!can.share} onClick={share.send}>
        {isRiddle ? makePageWords.shareRiddle() : makePageWords.sharePuzzle()}
      </Button>
    </>
  );

  return (
    <GameLayout
      title={scene.title}
      subtitle={scene.subtitle}
      stage={board}
      status={
        <p role="status" className={tone} style={{ marginBlock: "auto", textWrap: "balance" }}>
          {text}
        </p>
      }
      tools={tools}
      actions={actions}
      more={[
        share.codeItem && { ...share.codeItem, disabled: !can.share },
        scene.paper !== null && { label: sitePlayWords.print(), onSelect: () => window.print() },
      ]}
      moreExtra={can.changeKind && fields}
      shortcuts={undoShortcuts(dispatch)}
    >
      {scene.paper && <PrintedRiddle riddle={scene.paper} />}
      {share.dialog}
    </GameLayout>
  );
}

/** The editor, for answering the friend's puzzle of the saved game `id`. */
export function HideBackScreen({ id }: { id: string }): ReactNode {
  const { run } = useSession();
  const [start] = useState(() => {
    const opening = run.open({ id });
    const match = opening.kind === "game" ? opening.match : null;
    return match?.game === "fireball" && match.canHideBack ? hidingBack(match) : null;
  });
  return start ? (
    <MakeScreen {...start} />
  ) : (
    <Problem title={makePageWords.hideBack()} message={NO_HIDING_BACK.message} />
  );
}
