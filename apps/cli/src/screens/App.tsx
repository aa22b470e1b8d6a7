import {
  type AnyOpening,
  FireballController,
  isDailyOpen,
  SettingsStore,
  showGame,
  startDiceLesson,
  unwrap,
} from "@tinderbox/engine/play";
import { Box, Text, useApp } from "ink";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type AppContext, aboutLines } from "../app-context.ts";
import { BadInput } from "../commands/bad-input.ts";
import { type Destination, dealFromBook, destinationOf, needsBook, type Page } from "../destination.ts";
import type { Input } from "../terminal/input.ts";
import { InputProvider } from "../ui/input-context.tsx";
import { Notices } from "../ui/Screen.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { SMALLEST_WINDOW, useMeasuredWindow, WindowContext } from "../ui/window.ts";
import { wrap } from "../ui/wrap.ts";
import { keysWords } from "../words/keys.ts";
import { screensWords } from "../words/screens.ts";
import { CalendarScreen } from "./CalendarScreen.tsx";
import { DealingScreen } from "./DealingScreen.tsx";
import { DiceScreen } from "./dice/DiceScreen.tsx";
import { TableScreen } from "./dice/TableScreen.tsx";
import { DuelScreen } from "./duel/DuelScreen.tsx";
import { FireballScreen } from "./fireball/FireballScreen.tsx";
import { LearnScreen } from "./LearnScreen.tsx";
import type { MenuCursor } from "./MenuScreen.tsx";
import { MenuScreen } from "./MenuScreen.tsx";
import { OpenCodeScreen } from "./OpenCodeScreen.tsx";
import { PageScreen } from "./PageScreen.tsx";
import { RiddlesScreen } from "./RiddlesScreen.tsx";
import { RulesScreen } from "./RulesScreen.tsx";
import { HistoryScreen, StatisticsScreen } from "./records.tsx";
import { SettingsScreen } from "./SettingsScreen.tsx";
import { SetupScreen } from "./SetupScreen.tsx";
import type { Controls } from "./screen-context.ts";
import { ScreenContextProvider, useScreenContext } from "./screen-context.ts";

type Course = typeof import("../course.ts");

function PageFor({
  page,
  course,
}: {
  page: Exclude<Page, { screen: "menu" }>;
  course: Course | null;
}): ReactNode {
  const context = useScreenContext();
  switch (page.screen) {
    case "dice-lesson":
      return <DiceLessonScreen />;
    case "riddles":
      return <RiddlesScreen />;
    case "learn":
      return <LearnScreen />;
    case "lesson":
      return (
        course && (
          <FireballScreen
            makeGame={() =>
              new course.LessonController(context.run, unwrap(course.findLesson(page.id)), context.coach)
            }
          />
        )
      );
    case "open":
      return <OpenCodeScreen />;
    case "dice":
    case "table":
    case "duel":
      return <SetupScreen form={page.screen} />;
    case "calendar":
      return <CalendarScreen />;
    case "rules":
      return <RulesScreen />;
    case "history":
      return <HistoryScreen />;
    case "stats":
      return <StatisticsScreen />;
    case "settings":
      return <SettingsScreen />;
    case "about":
      return (
        <PageScreen title={screensWords.about()} lines={aboutLines(context)} bindings={[context.leave]} />
      );
  }
}

function DiceLessonScreen(): ReactNode {
  const { run } = useScreenContext();
  const [match] = useState(() => startDiceLesson(run));
  return <DiceScreen match={match} opensReview={false} isLesson />;
}

function OpeningFor({ opening, isStarting }: { opening: AnyOpening; isStarting: boolean }): ReactNode {
  const context = useScreenContext();
  switch (opening.kind) {
    case "dealing":
      return !needsBook(opening) && <DealingScreen dealing={opening} canRetry={!isStarting} />;
    case "refusal":
      return (
        <PageScreen title={screensWords.refused()} lines={[opening.message]} bindings={[context.leave]} />
      );
    case "question": {
      const { title, text, ask, yes, no } = opening.question;
      const bindings = [
        { keys: ["n", "enter"], label: no, run: () => context.go(opening.answer(false)) },
        { keys: ["y"], label: yes, run: () => context.go(opening.answer(true)) },
        context.leave,
      ];
      return <PageScreen title={title} lines={[text, "", `${ask} (y/n)`]} bindings={bindings} />;
    }
    case "game": {
      const { match, opensReview = false } = opening;
      return showGame(match, {
        duel: (match) => <DuelScreen match={match} />,
        table: (match) => <TableScreen match={match} opensReview={opensReview} />,
        elimination: (match) => <DiceScreen match={match} opensReview={opensReview} />,
        fireball: (match) => (
          <FireballScreen
            makeGame={() =>
              new FireballController(match, context.coach, context.settings, (game) =>
                isDailyOpen(context.run, game),
              )
            }
            opensReview={opensReview}
          />
        ),
      });
    }
  }
}

function screenOf(destination: Destination): Page["screen"] | AnyOpening["kind"] {
  return "screen" in destination ? destination.screen : destination.kind;
}

const WAYS_UP = { menu: keysWords.menu, learn: keysWords.chapters, calendar: keysWords.calendar };

/** Where leaving a screen leads. Null for the shell. */
function screenAbove(destination: Destination, start: Destination): "menu" | "learn" | "calendar" | null {
  const [screen, top] = [screenOf(destination), screenOf(start)];
  if (screen === "lesson") return "learn";
  return screen !== top && (top === "menu" || top === "learn" || top === "calendar") ? top : null;
}

function useBell(destination: Destination, isOn: boolean, controls: Controls): void {
  useEffect(() => {
    if (!isOn || !("match" in destination)) return;
    const { match } = destination;
    return match.onMove(() => match.isOver && controls.ring());
  }, [destination, isOn, controls]);
}

interface Props {
  readonly context: AppContext;
  readonly start: Destination;
  readonly controls: Controls;
}

/** After erasing, everything is made anew, so that nothing stays in memory. */
export function App({ context, start, controls }: Props): ReactNode {
  const [now, setNow] = useState({ context, start, count: 0 });
  const restart = (): void =>
    setNow({
      context: { ...context, run: context.startRun() },
      start: { screen: "menu" },
      count: now.count + 1,
    });
  return (
    <Screens key={now.count} context={now.context} start={now.start} controls={controls} restart={restart} />
  );
}

function Screens({ context, start, controls, restart }: Props & { restart(): void }): ReactNode {
  const { exit } = useApp();
  const size = useMeasuredWindow();
  const { columns, rows } = size;
  const { storage } = context.run;
  const [settings] = useState(() => new SettingsStore(storage));
  const { mouse, bell } = useWatch(settings);
  const notices = useWatch(storage.notices);
  const [noticesSeen, setNoticesSeen] = useState(0);
  const [{ destination, visit, isStarting }, setShown] = useState({
    destination: start,
    visit: 0,
    isStarting: screenOf(start) === "dealing",
  });
  const [menuCursor, setMenuCursor] = useState<MenuCursor>({ id: null, picks: {} });
  const isTooSmall = columns < SMALLEST_WINDOW.columns || rows < SMALLEST_WINDOW.rows;

  useEffect(() => controls.setMouse(mouse), [controls, mouse]);
  useBell(destination, bell, controls);

  // The course's boards and the book of riddles are loaded when a screen first needs them.
  const [course, setCourse] = useState<Course | null>(null);
  const awaitsCourse = screenOf(destination) === "lesson" && course === null;
  const bookDeal = "job" in destination && needsBook(destination) ? destination : null;
  const arrive = useRef(go);
  arrive.current = go;
  useEffect(() => {
    if (awaitsCourse) import("../course.ts").then(setCourse, exit);
    if (bookDeal) dealFromBook(bookDeal).then(arrive.current, exit);
  }, [awaitsCourse, bookDeal, exit]);

  /** A command whose own deal comes to nothing fails, as it does in plain mode. */
  function go(next: Destination): void {
    if (isStarting && "message" in next) exit(new BadInput(next.message));
    else
      setShown({
        destination: next,
        visit: visit + 1,
        isStarting: isStarting && screenOf(next) === "dealing",
      });
  }
  const isPlaying = ["game", "lesson", "dice-lesson"].includes(screenOf(destination));
  const above = screenAbove(destination, start);
  const leave =
    above !== null
      ? {
          keys: isPlaying ? ["q"] : ["q", "escape"],
          label: WAYS_UP[above](),
          run: () => go({ screen: above }),
        }
      : { keys: ["q"], label: keysWords.exit(), run: () => exit() };

  /** True for input that the screens must not get, which includes moves on a board that is hidden. */
  function intercept(input: Input): boolean {
    const key = input.kind === "key" ? input.key : "";
    setNoticesSeen(notices.length);
    if (key === "ctrl-c") controls.interrupt();
    else if (key === "ctrl-z") controls.suspend();
    else return isTooSmall;
    return true;
  }

  return (
    <ScreenContextProvider
      value={{
        ...context,
        controls,
        settings,
        restart,
        go,
        open: (wanted) => go(destinationOf(context.run, wanted)),
        leave,
      }}
    >
      <InputProvider intercept={intercept} isLoading={awaitsCourse || bookDeal !== null}>
        {isTooSmall && (
          <Text>
            {wrap(
              screensWords.tooSmall({
                needed: `${SMALLEST_WINDOW.columns} × ${SMALLEST_WINDOW.rows}`,
                actual: `${columns} × ${rows}`,
                keys: "Ctrl-C",
                option: "--plain",
              }),
              columns,
            )}
          </Text>
        )}
        <Box display={isTooSmall ? "none" : "flex"}>
          <Notices value={notices.slice(noticesSeen).join(" ")}>
            <WindowContext value={size}>
              {"kind" in destination ? (
                <OpeningFor key={visit} opening={destination} isStarting={isStarting} />
              ) : destination.screen === "menu" ? (
                <MenuScreen key={visit} cursor={menuCursor} onMove={setMenuCursor} />
              ) : (
                <PageFor key={visit} page={destination} course={course} />
              )}
            </WindowContext>
          </Notices>
        </Box>
      </InputProvider>
    </ScreenContextProvider>
  );
}
