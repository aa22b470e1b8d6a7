import type {
  Answer,
  CoachScene,
  FireballAction,
  FireballMatch,
  FireballScene,
  Mark,
  Notice,
  Point,
  Result,
} from "@tinderbox/engine/play";
import {
  CANNON_ACTIONS,
  cannonAt,
  cellAt,
  FireballController,
  moveCursor,
  NOT_OVER,
  ok,
  routeOf,
  truePaths,
} from "@tinderbox/engine/play";
import { Box } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import { toGame } from "../../destination.ts";
import type { PageCommand, TypedCommand } from "../../typed-commands.ts";
import { COMMAND_HELP, parseCommand } from "../../typed-commands.ts";
import type { Binding } from "../../ui/bindings.tsx";
import { arrows } from "../../ui/bindings.tsx";
import { Drawing } from "../../ui/canvas.tsx";
import { Clickable } from "../../ui/input-context.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { TitledText } from "../../ui/TitledText.tsx";
import { useController } from "../../ui/use-controller.ts";
import { useWindowSize } from "../../ui/window.ts";
import { wrap } from "../../ui/wrap.ts";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { drawBoard } from "./draw-board.ts";
import { BoardLayout } from "./layout.ts";
import { ReviewScreen } from "./ReviewScreen.tsx";
import { ShotList, Status } from "./ShotPanel.tsx";
import type { Routes } from "./use-flight.ts";
import { useFlight } from "./use-flight.ts";

const PANEL_WIDTH = { min: 25, max: 36 };
const HELP_NOTES =
  "A ball went in at a solid number and out at the same one in brackets; ↺ came back; ✱ was absorbed. ● your post, ? maybe, × empty, ○ a real post, ◉ both, ✗ wrong; ★ is odds of 100%. In a hint, a post on ◌ would fail.";

function messageOf({ ending, prompt, hint }: FireballScene): Notice {
  return ending === null
    ? { text: (hint === null && prompt) || "" }
    : { text: ending.verdict, tone: ending.isWin ? "good" : "bad" };
}

export function FireballScreen({
  match,
  opensReview,
}: {
  match: FireballMatch;
  opensReview: boolean;
}): ReactNode {
  const { coach, settings, go, leave } = useScreenContext();
  const { columns, bodyRows } = useWindowSize();
  const [page, setPage] = useState<"review" | "proof" | "share" | null>(opensReview ? "review" : null);
  const [cursor, setCursor] = useState<Point>({ column: 0, row: -1 });
  const [routes, setRoutes] = useState<Routes>([]);
  const [reply, setReply] = useState<Notice | null>(null);
  const flight = useFlight(routes);
  const game = useController(
    () => new FireballController(match, coach, settings),
    (event) => {
      const { size, revealed, shots } = match.store.view;
      if (event.kind === "next") go(toGame(event.match));
      if (event.kind === "tried") setRoutes([]);
      if (event.kind === "fired") setRoutes(event.fired.flight ? [routeOf(size, event.fired.flight)] : []);
      if (event.kind === "ended" && revealed) setRoutes(truePaths(revealed, shots).map(({ route }) => route));
    },
  );
  const { scene, notice, question } = game;
  const { view, can, hint } = scene;
  const { size } = view;
  const advice: (CoachScene & { title?: string }) | null = hint ?? scene.odds;

  const layout = BoardLayout.fitting(size, columns - PANEL_WIDTH.max - 4, bodyRows);
  const room = columns - layout.width - 3;
  const panelWidth = Math.min(PANEL_WIDTH.max, Math.max(PANEL_WIDTH.min, room - 1));
  const cannon = cannonAt(size, cursor);

  function dispatch(action: FireballAction | Answer): void {
    setReply(null);
    game.dispatch(action);
  }
  function actOn(point: Point, mark: Mark): void {
    const aimed = cannonAt(size, point);
    setCursor(point);
    if (aimed === null && can.play) dispatch({ kind: "toggle", cell: cellAt(point), mark });
    else if (aimed !== null && (can.play || mark === "post"))
      dispatch({ kind: CANNON_ACTIONS[mark], cannon: aimed });
  }
  function obey(command: Result<TypedCommand>): void {
    if (!command.ok) return setReply({ text: command.message, tone: "bad" });
    const { value } = command;
    if (typeof value !== "string") value.forEach(dispatch);
    else if (value === "quit") leave.run();
    else if (value === "paths") dispatch({ kind: "paths" });
    else if ((value === "review" || value === "proof") && !can.review) obey(NOT_OVER);
    else if (value === "review" || value === "proof" || value === "share") setPage(value);
    else setReply(value === "help" ? { text: COMMAND_HELP.map(([usage]) => usage).join(", ") } : null);
  }
  const key = (
    name: string,
    label: string,
    help: string,
    isOn: boolean,
    action: FireballAction | PageCommand,
  ): Binding => ({
    keys: [name],
    label,
    help,
    isOff: !isOn,
    run: () => obey(ok(typeof action === "string" ? action : [action])),
  });

  if (page === "review" || page === "proof")
    return (
      <ReviewScreen
        match={match}
        part={page === "review" ? "shots" : "proof"}
        onClose={() => setPage(null)}
      />
    );
  if (page === "share") return <ShareScreen match={match} onClose={() => setPage(null)} />;
  return (
    <Screen
      title={scene.title}
      subtitle={scene.labels.join(" · ")}
      message={reply ?? notice ?? messageOf(scene)}
      question={question}
      onAnswer={dispatch}
      onCommand={(line) => obey(parseCommand(line, size))}
      helpNotes={HELP_NOTES}
      bindings={[
        arrows("←↑↓→", "move", (step) => setCursor(moveCursor(size, cursor, step))),
        {
          keys: ["enter", " "],
          label: cannon === null ? "mark" : can.play ? "fire" : "show path",
          help: "fire a cannon or mark a post; also space, or a click",
          isOff: cannon === null && !can.play,
          run: () => actOn(cursor, "post"),
        },
        {
          keys: ["m"],
          label: cannon === null ? "maybe" : "try",
          help: "mark a cell maybe, or try a cannon on your marks without firing",
          isOff: !can.play,
          run: () => actOn(cursor, "maybe"),
        },
        {
          keys: ["x"],
          label: cannon === null ? "empty" : "lane",
          help: "mark a cell empty, or a cannon's whole lane; also a right-click",
          isOff: !can.play,
          run: () => actOn(cursor, "empty"),
        },
        key("c", "check", "give the marked posts as your final answer", can.play, { kind: "check" }),
        key("p", "paths", "draw your shots through your own marks", can.play, { kind: "paths" }),
        key(
          "i",
          hint?.moreLabel?.toLowerCase() ?? "hint",
          "a hint (no record is set); i reads on, b goes back, esc hides",
          can.play,
          { kind: "hint" },
        ),
        hint?.canGoBack === true && key("b", "back", "", true, { kind: "hint-back" }),
        key("a", "apply", "do what the hint says", can.apply, { kind: "apply" }),
        hint !== null && {
          ...key("escape", "hide", "", true, { kind: "hide-hint" }),
          shown: "esc",
        },
        key("o", "odds", "show or hide each cell's odds; the game then sets no record", can.play, {
          kind: "odds",
        }),
        key("v", "review", "after the game, judge each shot", can.review, "review"),
        key("u", "undo", "take back the last mark; r puts it back", can.undo, { kind: "undo" }),
        key("r", "redo", "", can.redo, { kind: "redo" }),
        key("g", "give up", "end the game and see the posts", can.play, { kind: "give-up" }),
        // A hint's own keys need the room in the footer.
        key("e", "share", "share this puzzle or game", hint === null, "share"),
        key("n", "new", "start another puzzle", hint === null, { kind: "next" }),
        leave,
      ]}
    >
      <Box gap={1} alignItems="flex-start">
        <Clickable
          flexShrink={0}
          onClick={(click) => {
            const point = layout.pointAt(click);
            if (point !== null) actOn(point, click.button === "left" ? "post" : "empty");
          }}
        >
          <Drawing
            canvas={drawBoard(layout, scene.boardPointingAt(cannon), {
              cursor,
              ...(routes.length > 0 && hint === null && flight),
            })}
          />
        </Clickable>
        <Box flexDirection="column" width={panelWidth} marginLeft={room > PANEL_WIDTH.min ? 1 : 0}>
          <Status scene={scene} par={match.par} />
          {advice === null || question !== null ? (
            <ShotList
              shots={scene.shots}
              rows={bodyRows - 5}
              note={wrap(scene.whyNotCounted ?? "", panelWidth)}
            />
          ) : (
            <TitledText title={advice.title} text={advice.text} width={panelWidth} />
          )}
        </Box>
      </Box>
    </Screen>
  );
}
