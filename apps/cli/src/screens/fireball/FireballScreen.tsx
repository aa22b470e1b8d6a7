import type {
  Answer,
  Cell,
  CommonEvent,
  Controller,
  FireballAction,
  FireballMatch,
  FireballScene,
  LessonEvent,
  LessonScene,
  Notice,
  PlayClock,
  TypedCommand,
} from "@tinderbox/engine/play";
import { commandHelp, NOT_OVER, parseCommand } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { useState } from "react";
import { toLesson } from "../../destination.ts";
import { didYouMean } from "../../nearest.ts";
import { key, offering, paging } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { TitledText } from "../../ui/TitledText.tsx";
import { useCommandLine } from "../../ui/use-command-line.ts";
import { useController } from "../../ui/use-controller.ts";
import { useWatch } from "../../ui/use-watch.ts";
import { useWindowSize } from "../../ui/window.ts";
import { rowsOf } from "../../ui/wrap.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
import { screensWords } from "../../words/screens.ts";
import { FriendsScreen, friendsKey } from "../FriendsScreen.tsx";
import { ShareScreen } from "../ShareScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { wordsBeside } from "./draw-board.ts";
import { footerKeysOf, messageOf, noteOf, routeMessageOf, ruleOf } from "./game-text.ts";
import { HideBackScreen } from "./HideBackScreen.tsx";
import { coachKeys, drawKey, markKeys, pathsKey, steeringKeys } from "./keys.ts";
import { BoardLayout } from "./layout.ts";
import { Medal } from "./Medal.tsx";
import { ReviewScreen } from "./ReviewScreen.tsx";
import { roomForShots, ShotList, StatusLine } from "./ShotPanel.tsx";
import { useBoard } from "./use-board.tsx";
import type { Routes } from "./use-flight.ts";

const PANEL_WIDTH = { min: 25, max: 36, lesson: 46 };

function Clock({ clock }: { clock: PlayClock }): ReactNode {
  const { showsClock } = useWatch(useScreenContext().settings);
  const face = useWatch(clock.face);
  return showsClock && <Text>{screensWords.time({ face })}</Text>;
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
  const [postsHiddenBack, hideBack] = useState<readonly Cell[] | null>(null);
  const [routes, setRoutes] = useState<Routes>([]);
  const game = useController(
    () => controller,
    (event: LessonEvent | CommonEvent) => {
      if (event.kind === "next") open({ after: match });
      if (event.kind === "harder") open(event.request);
      if (event.kind === "hide-back") hideBack(event.cells);
      if (event.kind === "next-lesson") go(toLesson(event.id));
      if (event.kind === "key-idea" || event.kind === "tried") setRoutes([]);
      if (event.kind === "fired") setListTop(null);
      if (event.kind === "fired") setRoutes(event.fired.route ? [event.fired.route] : []);
      if (event.kind === "ended") setRoutes(event.routes);
    },
  );
  const { notice, question } = game;
  const scene: FireballScene | LessonScene = game.scene;
  const [play, lesson] = "play" in scene ? [scene.play, scene] : [scene, null];
  const { can, hint, status, shots } = play;
  const { size } = play.board;
  const lessonText = [lesson && wordsBeside(play.board, lesson), lesson?.recap].filter(Boolean).join("\n\n");
  const advice: { text: string; title?: string } | null =
    (hint && { title: hint.title, text: wordsBeside(play.board, hint) }) ??
    play.odds ??
    (lesson && { title: lesson.heading ?? undefined, text: lessonText });
  const contest = "play" in scene ? null : scene.contest;

  const layout = BoardLayout.fitting(size, columns - PANEL_WIDTH.max - 4, bodyRows - 1);
  const room = columns - layout.width - 3;
  const panelWidth = Math.min(
    lesson ? PANEL_WIDTH.lesson : PANEL_WIDTH.max,
    Math.max(PANEL_WIDTH.min, room - 1),
  );
  const note = "play" in scene ? "" : noteOf(scene, panelWidth, bodyRows - 12);
  const listRows = bodyRows - 4 - (note === "" ? 0 : note.split("\n").length);
  const listRoom = roomForShots(shots, listRows, panelWidth);
  const lastTop = Math.max(0, shots.length - listRoom + 1);
  const otherDaily = play.ending?.buttons.find(({ kind }) => kind === "daily");
  const medal = play.ending?.medal;
  const statusRows = status ? rowsOf(`${status.shotsText} · ${status.marksText}`, layout.width) : 1;
  const lessonListRows = bodyRows - (lesson?.heading ? 6 : 5) - rowsOf(lessonText, panelWidth);
  const isStatusShown = !hint && !play.odds && !play.ending;

  const { reply, dropReply, onCommand } = useCommandLine(
    (line) => parseCommand(line, size, didYouMean),
    obey,
  );
  const board = useBoard({
    play,
    layout,
    routes,
    cannonLabel: lesson?.askedAbout ? keysWords.pick() : undefined,
    dispatch,
  });

  function dispatch(action: FireballAction | Answer): void {
    dropReply();
    game.dispatch(action);
  }
  function obey(command: TypedCommand): Notice | null {
    if (typeof command !== "string") command.forEach(dispatch);
    else if (command === "help")
      return {
        text: commandHelp()
          .map(([usage]) => usage)
          .join(", "),
      };
    else if (command === "rule") return ruleOf(play);
    else if (command === "quit") leave.run();
    else if (command === "paths") dispatch({ kind: "paths" });
    else if (command === "share" || (command !== "board" && can.review)) setPage(command);
    else if (command !== "board") return { text: NOT_OVER.message, tone: "bad" };
    return null;
  }

  if (page === "review" || page === "solution" || page === "proof")
    return (
      <ReviewScreen match={match} part={page === "review" ? "shots" : page} onClose={() => setPage(null)} />
    );
  if (postsHiddenBack !== null)
    return <HideBackScreen match={match} posts={postsHiddenBack} onClose={() => hideBack(null)} />;
  if (page === "friends" && contest) return <FriendsScreen contest={contest} onClose={() => setPage(null)} />;
  if (page === "share") return <ShareScreen match={match} onClose={() => setPage(null)} />;
  return (
    <Screen
      title={scene.title}
      subtitle={scene.labels.join(" · ")}
      message={reply ?? (lesson?.isDone ? null : notice) ?? routeMessageOf(play) ?? messageOf(scene)}
      question={question}
      onAnswer={dispatch}
      onCommand={onCommand}
      helpNotes={keyHelpWords.boardNotes()}
      bindings={
        steeringKeys(play, dispatch) ??
        offering(footerKeysOf(scene, shots.length > listRoom), [
          ...board.bindings,
          drawKey(play, board.cannon, dispatch),
          match.canHideBack &&
            key("b", keysWords.hideOneBack(), "", true, () => dispatch({ kind: "hide-back", cells: [] })),
          key("c", keysWords.check(), keyHelpWords.check(), can.check, () => dispatch({ kind: "check" })),
          pathsKey(play, dispatch),
          play.words.rule !== null &&
            key("w", keysWords.rule(), keyHelpWords.rule(), true, () => onCommand("rule")),
          ...coachKeys(play, lesson, board.cannon, dispatch),
          shots.length > listRoom &&
            advice === null && {
              ...paging(listRoom - 1, (by) =>
                setListTop(Math.max(0, Math.min(lastTop, (listTop ?? lastTop) + by))),
              ),
              shown: "pgup",
              label: keysWords.shots(),
              help: keyHelpWords.shots(),
            },
          key(
            "v",
            play.traits.hasShotsToFire ? keysWords.review() : keysWords.solution(),
            keyHelpWords.review(),
            can.review,
            () => setPage("review"),
          ),
          ...markKeys(play, dispatch),
          play.ending?.suggestion?.request != null &&
            key("+", keysWords.harder(), "", true, () => dispatch({ kind: "harder" })),
          otherDaily?.kind === "daily" && {
            keys: ["t"],
            label: keysWords.todays(otherDaily.request),
            run: () => open(otherDaily.request),
          },
          key("g", keysWords.giveUp(), keyHelpWords.giveUp(), can.play && lesson === null, () =>
            dispatch({ kind: "give-up" }),
          ),
          contest !== null && hint === null && friendsKey(() => setPage("friends")),
          key("e", keysWords.share(), keyHelpWords.share(), hint === null && lesson === null, () =>
            setPage("share"),
          ),
          key(
            "n",
            lesson === null
              ? keysWords.newGame()
              : lesson.isDone || lesson.page
                ? keysWords.next()
                : keysWords.skip(),
            keyHelpWords.next(),
            hint === null,
            () => dispatch({ kind: "next" }),
          ),
          leave,
        ])
      }
    >
      <Box gap={1} alignItems="flex-start">
        <Box flexDirection="column" alignItems="center" flexShrink={0} width={layout.width}>
          {board.drawing}
          <Box height={statusRows}>
            {status && isStatusShown && <StatusLine {...status} width={layout.width} />}
          </Box>
        </Box>
        <Box flexDirection="column" width={panelWidth} marginLeft={room > PANEL_WIDTH.min ? 1 : 0}>
          {match.clock && can.play && <Clock clock={match.clock} />}
          {medal && <Medal medal={medal} />}
          {advice === null || question !== null ? (
            <ShotList
              shots={medal ? [] : shots}
              rows={listRows}
              width={panelWidth}
              top={listTop}
              note={note}
            />
          ) : (
            <TitledText
              title={advice.title}
              text={advice.text}
              rowsTaken={match.clock ? 1 : 0}
              width={panelWidth}
            />
          )}
          {lesson && status && hint === null && lessonListRows > 0 && (
            <Box marginTop={1}>
              <ShotList shots={shots} rows={lessonListRows} width={panelWidth} />
            </Box>
          )}
        </Box>
      </Box>
    </Screen>
  );
}
