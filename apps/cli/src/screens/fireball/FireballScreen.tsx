import type {
  Answer,
  FireballAction,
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
  type FireballController,
  moveCursor,
  NOT_OVER,
  ok,
  routeOf,
  truePaths,
} from "@tinderbox/engine/play";
import { Box } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import { toLesson } from "../../destination.ts";
import type { PageCommand, TypedCommand } from "../../typed-commands.ts";
import { COMMAND_HELP, parseCommand } from "../../typed-commands.ts";
import type { Binding } from "../../ui/bindings.tsx";
import { arrows, paging } from "../../ui/bindings.tsx";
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

const PANEL_WIDTH = { min: 25, max: 36, lesson: 46 };
const HELP_NOTES =
  "A ball went in at a solid number and out at the same one in brackets; ↺ came back; ✱ was absorbed. ● your post, ? maybe, × empty, ○ a real post, ◉ both, ✗ wrong; ★ is odds of 100%. In a hint, a post on ◌ would fail.";

function messageOf({ ending, prompt, hint, wrongTry, lesson }: FireballScene): Notice {
  if (lesson !== null)
    return lesson.isDone
      ? { text: `Press n: ${lesson.nextLabel.toLowerCase()}.`, tone: "good" }
      : { text: "" };
  if (ending === null) return { text: (hint === null && (wrongTry ?? prompt)) || "" };
  return {
    text: [ending.verdict, ending.award, ending.suggestion?.text].filter(Boolean).join(" "),
    tone: ending.isWin ? "good" : "bad",
  };
}

/** What stands under the list of shots. */
function noteOf({ ending, contest, whyNotCounted }: FireballScene): string {
  const sides = contest?.own ? [`You: ${contest.own.text}.`, `Friend: ${contest.friend.text}.`] : [];
  return [ending?.proof, ...sides, contest?.text, whyNotCounted].filter(Boolean).join("\n");
}

export function FireballScreen({
  makeGame,
  opensReview,
}: {
  makeGame(): FireballController;
  opensReview?: boolean;
}): ReactNode {
  const { open, go, leave } = useScreenContext();
  const [controller] = useState(makeGame);
  const { match } = controller;
  const [listTop, setListTop] = useState<number | null>(null);
  const { columns, bodyRows } = useWindowSize();
  const [page, setPage] = useState<"review" | "proof" | "share" | null>(opensReview ? "review" : null);
  const [cursor, setCursor] = useState<Point>({ column: 0, row: -1 });
  const [routes, setRoutes] = useState<Routes>([]);
  const [reply, setReply] = useState<Notice | null>(null);
  const flight = useFlight(routes);
  const game = useController(
    () => controller,
    (event) => {
      const { size, revealed, shots } = match.store.view;
      if (event.kind === "next") open({ after: match });
      if (event.kind === "next-lesson") go(toLesson(event.id));
      if (event.kind === "fired") setListTop(null);
      if (event.kind === "tried") setRoutes([]);
      if (event.kind === "fired") setRoutes(event.fired.flight ? [routeOf(size, event.fired.flight)] : []);
      if (event.kind === "ended" && revealed) setRoutes(truePaths(revealed, shots).map(({ route }) => route));
    },
  );
  const { scene, notice, question } = game;
  const { view, can, hint, lesson } = scene;
  const hasMarks = lesson?.hasMarks ?? true;
  const { size } = view;
  const advice: { text: string; title?: string } | null = hint ?? scene.odds ?? lesson;
  const note = noteOf(scene);

  const layout = BoardLayout.fitting(size, columns - PANEL_WIDTH.max - 4, bodyRows);
  const room = columns - layout.width - 3;
  const panelWidth = Math.min(
    lesson ? PANEL_WIDTH.lesson : PANEL_WIDTH.max,
    Math.max(PANEL_WIDTH.min, room - 1),
  );
  const listRows = bodyRows - 6 - (note === "" ? 0 : wrap(note, panelWidth).split("\n").length);
  const lastTop = Math.max(0, scene.shots.length - listRows + 1);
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
      message={reply ?? (lesson?.isDone ? null : notice) ?? messageOf(scene)}
      question={question}
      onAnswer={dispatch}
      onCommand={(line) => obey(parseCommand(line, size))}
      helpNotes={HELP_NOTES}
      bindings={[
        arrows("←↑↓→", "move", (step) => setCursor(moveCursor(size, cursor, step))),
        {
          keys: ["enter", " "],
          label: cannon === null ? "mark" : can.fire ? "fire" : can.play ? "try" : "show path",
          help: "fire a cannon or mark a post; also space, or a click",
          isOff: cannon === null ? !can.play : !hasMarks && !can.fire,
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
        key("c", "check", "give the marked posts as your final answer", can.check, { kind: "check" }),
        key("p", "paths", "draw your shots through your own marks", can.play, { kind: "paths" }),
        key(
          "i",
          hint?.moreLabel?.toLowerCase() ?? "hint",
          "a hint (no record is set); i reads on, b goes back, esc hides",
          can.play || (can.fire && lesson?.isDone === false),
          { kind: "hint" },
        ),
        hint?.canGoBack === true && key("b", "back", "", true, { kind: "hint-back" }),
        key("a", "apply", "do what the hint says", can.apply, { kind: "apply" }),
        hint !== null && {
          ...key("escape", "hide", "", true, { kind: "hide-hint" }),
          shown: "esc",
        },
        key("o", "odds", "show or hide each cell's odds; the game then sets no record", can.odds, {
          kind: "odds",
        }),
        scene.shots.length > listRows &&
          advice === null && {
            ...paging(listRows - 1, (by) =>
              setListTop(Math.max(0, Math.min(lastTop, (listTop ?? lastTop) + by))),
            ),
            shown: "pgup",
            label: "shots",
            help: "scroll the list of shots; also page down and the wheel",
          },
        key(
          "v",
          view.kind === "riddle" ? "solution" : "review",
          "after the game, judge each shot",
          can.review,
          "review",
        ),
        key("u", "undo", "take back the last mark; r puts it back", can.undo, { kind: "undo" }),
        key("r", "redo", "", can.redo, { kind: "redo" }),
        key("g", "give up", "end the game and see the posts", can.play && lesson === null, {
          kind: "give-up",
        }),
        // A hint's own keys need the room in the footer.
        key("e", "share", "share this puzzle or game", hint === null && lesson === null, "share"),
        key(
          "n",
          lesson === null ? "new" : lesson.isDone ? "next" : "skip",
          "go on to another puzzle",
          hint === null,
          { kind: "next" },
        ),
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
          {hasMarks && <Status scene={scene} par={match.par} />}
          {advice === null || question !== null ? (
            <ShotList shots={scene.shots} rows={listRows} top={listTop} note={wrap(note, panelWidth)} />
          ) : (
            <TitledText title={advice.title} text={advice.text} width={panelWidth} />
          )}
          {lesson?.hasMarks && advice === lesson && (
            <Box marginTop={1}>
              <ShotList
                shots={scene.shots}
                rows={bodyRows - 5 - wrap(lesson.text, panelWidth).split("\n").length}
                top={null}
                note=""
              />
            </Box>
          )}
        </Box>
      </Box>
    </Screen>
  );
}
