import type {
  Answer,
  CommonEvent,
  Controller,
  FireballAction,
  FireballMatch,
  FireballScene,
  LessonEvent,
  LessonScene,
  Mark,
  Notice,
  Point,
  TypedCommand,
} from "@tinderbox/engine/play";
import {
  CANNON_ACTIONS,
  COMMAND_HELP,
  moveCursor,
  NOT_OVER,
  parseCommand,
  pieceAt,
} from "@tinderbox/engine/play";
import { Box } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import { toLesson } from "../../destination.ts";
import { didYouMean } from "../../nearest.ts";
import type { Binding } from "../../ui/bindings.tsx";
import { arrows, offering, paging } from "../../ui/bindings.tsx";
import { Drawing } from "../../ui/canvas.tsx";
import { Clickable } from "../../ui/input-context.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { TitledText } from "../../ui/TitledText.tsx";
import { useController } from "../../ui/use-controller.ts";
import { useWindowSize } from "../../ui/window.ts";
import { wrap } from "../../ui/wrap.ts";
import { FriendsScreen } from "../dice/FriendsScreen.tsx";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { Clock } from "./Clock.tsx";
import { drawBoard, keyLine } from "./draw-board.ts";
import { BoardLayout } from "./layout.ts";
import { Medal } from "./Medal.tsx";
import { ReviewScreen } from "./ReviewScreen.tsx";
import { ShotList, StatusLine } from "./ShotPanel.tsx";
import type { Routes } from "./use-flight.ts";
import { useFlight, useRunningBall } from "./use-flight.ts";

const PANEL_WIDTH = { min: 25, max: 36, lesson: 46 };
const HELP_NOTES =
  "A ball ran from (1) to (1); ↺ came back; ✱ was absorbed; ✓ your marks explain it. ● your post, ? maybe, × empty, ○ a real post, ◉ both, ✗ wrong; ★ is odds of 100%. In a hint, (●) is new, and a ball stops at ■.";

const ENDING_KEYS = { share: "e", review: "v", next: "n", harder: "+", daily: "t" };

function messageOf(scene: FireballScene | LessonScene): Notice {
  const { hint, board } = "play" in scene ? scene.play : scene;
  if (hint?.showsDetails) return { text: hint.details ?? "" };
  if (hint?.showsKey) return { text: keyLine(board.key) };
  if ("play" in scene)
    return scene.isDone || scene.page
      ? { text: `Press n: ${scene.nextLabel.toLowerCase()}.`, tone: "good" }
      : {
          text: scene.askedAbout ? "Move to a cannon and press enter, or press b if it comes back." : "",
        };
  const { ending, prompt, wrongTry } = scene;
  if (ending === null) return { text: (hint === null && (wrongTry ?? prompt)) || "" };
  return { text: `${ending.headline}\n${ending.line}`, tone: ending.isWin ? "good" : "bad" };
}

/** What stands under the list of shots. Friends' results that would crowd it out give way to their headline. */
function noteOf(
  { ending, contest, whyNotCounted, status }: FireballScene,
  width: number,
  rows: number,
): string {
  const noteWith = (friends: readonly (string | undefined)[]): string =>
    wrap([...friends, ending ? whyNotCounted : status.medalsText].filter(Boolean).join("\n"), width);
  const whole = noteWith(contest?.lines ?? []);
  return whole.split("\n").length <= rows ? whole : noteWith([contest?.text]);
}

/** The few keys that matter now. The help has them all. */
function footerKeysOf(scene: FireballScene | LessonScene, hasMoreShots: boolean): (string | false)[] {
  const { hint, ending, odds, can } = "play" in scene ? scene.play : scene;
  if (hint !== null) return ["i", "b", "t", "a", "esc"];
  if ("play" in scene)
    return scene.isDone || scene.page ? ["b", "n", "q"] : ["←↑↓→", "enter", "i", "b", "n", "q"];
  if (ending !== null) return [...ending.buttons.map(({ kind }) => ENDING_KEYS[kind]), "q"];
  const isMarked = [...scene.board.cells.values()].some(({ face }) => face === "post");
  return [
    !isMarked && "←↑↓→",
    "enter",
    isMarked && "c",
    odds ? "o" : "i",
    hasMoreShots && "pgup",
    can.redo ? "r" : "u",
    "q",
  ];
}

export function FireballScreen<Scene extends FireballScene | LessonScene, Event extends LessonEvent>({
  makeGame,
  opensReview,
}: {
  makeGame(): Controller<FireballAction, Scene, Event> & { readonly match: FireballMatch };
  opensReview?: boolean;
}): ReactNode {
  const { open, go, leave } = useScreenContext();
  const [controller] = useState(makeGame);
  const { match } = controller;
  const [listTop, setListTop] = useState<number | null>(null);
  const { columns, bodyRows } = useWindowSize();
  const [page, setPage] = useState<"review" | "solution" | "proof" | "share" | "friends" | null>(
    opensReview ? "review" : null,
  );
  const [cursor, setCursor] = useState<Point>({ column: 0, row: -1 });
  const [routes, setRoutes] = useState<Routes>([]);
  const [reply, setReply] = useState<Notice | null>(null);
  const flight = useFlight(routes);
  const game = useController(
    () => controller,
    (event: LessonEvent | CommonEvent) => {
      if (event.kind === "next") open({ after: match });
      if (event.kind === "harder") open(event.request);
      if (event.kind === "next-lesson") go(toLesson(event.id));
      if (event.kind === "fired") setListTop(null);
      if (event.kind === "tried") setRoutes([]);
      if (event.kind === "fired") setRoutes(event.fired.route ? [event.fired.route] : []);
      if (event.kind === "ended") setRoutes(event.routes);
    },
  );
  const { notice, question } = game;
  const scene: FireballScene | LessonScene = game.scene;
  const [play, lesson] = "play" in scene ? [scene.play, scene] : [scene, null];
  const { can, hint, status, shots } = play;
  const { size } = play.board;
  const ball = useRunningBall(play.board);
  const advice: { text: string; title?: string } | null =
    hint ?? play.odds ?? (lesson && { ...lesson.page, text: lesson.text });
  const contest = "play" in scene ? null : scene.contest;

  const layout = BoardLayout.fitting(size, columns - PANEL_WIDTH.max - 4, bodyRows - 1);
  const room = columns - layout.width - 3;
  const panelWidth = Math.min(
    lesson ? PANEL_WIDTH.lesson : PANEL_WIDTH.max,
    Math.max(PANEL_WIDTH.min, room - 1),
  );
  const note = "play" in scene ? "" : noteOf(scene, panelWidth, bodyRows - 12);
  const listRows = bodyRows - 4 - (note === "" ? 0 : note.split("\n").length);
  const lastTop = Math.max(0, shots.length - listRows + 1);
  const pointedAt = pieceAt(play.board, cursor);
  const cannon = pointedAt && "cannon" in pointedAt ? pointedAt.cannon : null;
  const otherDaily = play.ending?.buttons.find(({ kind }) => kind === "daily");
  const medal = play.ending?.medal;
  const isStatusShown = !hint && !play.odds && !play.ending;

  function dispatch(action: FireballAction | Answer): void {
    setReply(null);
    game.dispatch(action);
  }
  function actOn(point: Point, mark: Mark): void {
    const piece = pieceAt(play.board, point);
    if (piece === null) return;
    setCursor(point);
    if ("cell" in piece && can.play) dispatch({ kind: "toggle", cell: piece.cell, mark });
    else if ("cannon" in piece && (can.play || mark === "post"))
      dispatch({ kind: CANNON_ACTIONS[mark], cannon: piece.cannon });
  }
  function refuse(text: string): void {
    setReply({ text, tone: "bad" });
  }
  function obey(command: TypedCommand): void {
    if (typeof command !== "string") command.forEach(dispatch);
    else if (command === "quit") leave.run();
    else if (command === "paths") dispatch({ kind: "paths" });
    else if ((command === "review" || command === "solution" || command === "proof") && !can.review)
      refuse(NOT_OVER.message);
    else if (command === "review" || command === "solution" || command === "proof" || command === "share")
      setPage(command);
    else setReply(command === "help" ? { text: COMMAND_HELP.map(([usage]) => usage).join(", ") } : null);
  }
  function obeyLine(line: string): void {
    const command = parseCommand(line, size, didYouMean);
    if (command.ok) obey(command.value);
    else refuse(command.message);
  }
  const key = (
    name: string,
    label: string,
    help: string,
    isOn: boolean,
    action: FireballAction | "review" | "share",
  ): Binding => ({
    keys: [name],
    label,
    help,
    isOff: !isOn,
    run: () => obey(typeof action === "string" ? action : [action]),
  });

  if (page === "review" || page === "solution" || page === "proof")
    return (
      <ReviewScreen match={match} part={page === "review" ? "shots" : page} onClose={() => setPage(null)} />
    );
  if (page === "friends" && contest) return <FriendsScreen contest={contest} onClose={() => setPage(null)} />;
  if (page === "share") return <ShareScreen match={match} onClose={() => setPage(null)} />;
  return (
    <Screen
      title={scene.title}
      subtitle={scene.labels.join(" · ")}
      message={reply ?? (lesson?.isDone ? null : notice) ?? messageOf(scene)}
      question={question}
      onAnswer={dispatch}
      onCommand={obeyLine}
      helpNotes={HELP_NOTES}
      bindings={offering(footerKeysOf(scene, shots.length > listRows), [
        arrows("←↑↓→", "move", (step) => setCursor(moveCursor(size, cursor, step))),
        {
          keys: ["enter", " "],
          label:
            cannon === null
              ? "mark"
              : lesson?.askedAbout
                ? "pick"
                : can.fire
                  ? "fire"
                  : can.play
                    ? "try"
                    : "show path",
          help: "fire a cannon or mark a post; also space, or a click",
          isOff: cannon === null ? !can.play : status === null && !can.fire,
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
          hint?.moreLabel?.toLowerCase() ?? (hint?.isProof ? "go on" : "hint"),
          "a hint (no record); i reads on, b back, t proves it, d details",
          can.play || (can.fire && lesson?.isDone === false),
          { kind: "hint", isSure: true },
        ),
        hint?.canGoBack === true && key("b", "back", "", true, { kind: "hint-back" }),
        lesson?.page?.canGoBack === true && key("b", "back", "", true, { kind: "hint-back" }),
        lesson?.askedAbout != null &&
          key("b", "comes back", "", true, { kind: "fire", cannon: lesson.askedAbout }),
        hint?.canProve === true && key("t", "prove it", "", true, { kind: "prove" }),
        hint?.details != null && key("d", "details", "", true, { kind: "details" }),
        key("a", "apply", "do what the hint says", can.apply, { kind: "apply" }),
        hint !== null && {
          ...key("escape", hint.isProof ? "the idea" : "hide", "", true, {
            kind: hint.isProof ? "leave-proof" : "hide-hint",
          }),
          shown: "esc",
        },
        key("o", "odds", "show or hide each cell's odds; the game then sets no record", can.odds, {
          kind: "odds",
          isSure: true,
        }),
        shots.length > listRows &&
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
          play.traits.hasShotsToFire ? "review" : "solution",
          "after the game, judge each shot",
          can.review,
          "review",
        ),
        key("u", "undo", "take back a mark; r redoes, z clears all, s makes maybes posts", can.undo, {
          kind: "undo",
        }),
        key("r", "redo", "", can.redo, { kind: "redo" }),
        key("z", "clear", "", can.play, { kind: "clear-all" }),
        key("s", "to posts", "", can.play, { kind: "mark-maybes" }),
        play.ending?.suggestion?.request != null && key("+", "harder", "", true, { kind: "harder" }),
        otherDaily?.kind === "daily" && {
          keys: ["t"],
          label: otherDaily.label.replace(/^./, (first) => first.toLowerCase()),
          run: () => open(otherDaily.request),
        },
        key("g", "give up", "end the game and see the posts", can.play && lesson === null, {
          kind: "give-up",
        }),
        contest !== null &&
          hint === null && {
            keys: ["f"],
            label: "friends",
            help: "your friends' results",
            run: () => setPage("friends"),
          },
        key("e", "share", "share this puzzle or game", hint === null && lesson === null, "share"),
        key(
          "n",
          lesson === null ? "new" : lesson.isDone || lesson.page ? "next" : "skip",
          "go on to another puzzle",
          hint === null,
          { kind: "next" },
        ),
        leave,
      ])}
    >
      <Box gap={1} alignItems="flex-start">
        <Box flexDirection="column" alignItems="center" flexShrink={0} width={layout.width}>
          <Clickable
            flexShrink={0}
            onClick={(click) => {
              const point = layout.pointAt(click);
              if (point !== null) actOn(point, click.button === "left" ? "post" : "empty");
            }}
          >
            <Drawing
              canvas={drawBoard(layout, play.boardPointingAt(cannon), {
                cursor,
                ball,
                ...(routes.length > 0 && hint === null && flight),
              })}
            />
          </Clickable>
          <Box height={1}>{status && isStatusShown && <StatusLine {...status} />}</Box>
        </Box>
        <Box flexDirection="column" width={panelWidth} marginLeft={room > PANEL_WIDTH.min ? 1 : 0}>
          {match.clock && can.play && <Clock clock={match.clock} />}
          {medal && <Medal medal={medal} />}
          {advice === null || question !== null ? (
            <ShotList shots={medal ? [] : shots} rows={listRows} top={listTop} note={note} />
          ) : (
            <TitledText title={advice.title} text={advice.text} width={panelWidth} />
          )}
          {lesson && status && hint === null && (
            <Box marginTop={1}>
              <ShotList
                shots={shots}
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
