import { FireballController, LessonController, SettingsStore } from "@tinderbox/engine/play";
import { Box, Text, useApp } from "ink";
import { type ReactNode, useEffect, useState } from "react";
import type { AppContext } from "../app-context.ts";
import type { Destination } from "../destination.ts";
import { toOpening } from "../destination.ts";
import { aboutLines } from "../pages.ts";
import type { Input } from "../terminal/input.ts";
import { InputProvider } from "../ui/input-context.tsx";
import { Notices } from "../ui/Screen.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { SMALLEST_WINDOW, useMeasuredWindow, WindowContext } from "../ui/window.ts";
import { CalendarScreen } from "./CalendarScreen.tsx";
import { DealingScreen } from "./DealingScreen.tsx";
import { DiceScreen } from "./dice/DiceScreen.tsx";
import { TableScreen } from "./dice/TableScreen.tsx";
import { TableSetupScreen } from "./dice/TableSetupScreen.tsx";
import { FireballScreen } from "./fireball/FireballScreen.tsx";
import { LearnScreen } from "./LearnScreen.tsx";
import type { MenuPlace } from "./MenuScreen.tsx";
import { MenuScreen } from "./MenuScreen.tsx";
import { OpenCodeScreen } from "./OpenCodeScreen.tsx";
import { PageScreen } from "./PageScreen.tsx";
import { RulesScreen } from "./RulesScreen.tsx";
import { HistoryScreen, StatisticsScreen } from "./records.tsx";
import { SettingsScreen } from "./SettingsScreen.tsx";
import type { Controls } from "./screen-context.ts";
import { ScreenContextProvider, useScreenContext } from "./screen-context.ts";

function ScreenFor({ destination }: { destination: Exclude<Destination, { screen: "menu" }> }): ReactNode {
  const context = useScreenContext();
  switch (destination.screen) {
    case "learn":
      return <LearnScreen />;
    case "lesson":
      return (
        <FireballScreen
          makeGame={() => new LessonController(context.run, destination.lesson, context.coach)}
        />
      );
    case "dealing":
      return <DealingScreen dealing={destination.dealing} />;
    case "open-code":
      return <OpenCodeScreen />;
    case "table-setup":
      return <TableSetupScreen />;
    case "calendar":
      return <CalendarScreen />;
    case "rules":
      return <RulesScreen />;
    case "history":
      return <HistoryScreen />;
    case "statistics":
      return <StatisticsScreen />;
    case "settings":
      return <SettingsScreen />;
    case "about":
      return <PageScreen title="About" lines={aboutLines(context)} bindings={[context.leave]} />;
    case "refusal":
      return (
        <PageScreen title="That does not work" lines={[destination.message]} bindings={[context.leave]} />
      );
    case "question": {
      const { opening } = destination;
      const { question } = opening;
      const bindings = [
        {
          keys: ["n", "enter"],
          label: question.no.toLowerCase(),
          run: () => context.go(toOpening(opening.answer(false))),
        },
        {
          keys: ["y"],
          label: question.yes.toLowerCase(),
          run: () => context.go(toOpening(opening.answer(true))),
        },
        context.leave,
      ];
      return (
        <PageScreen
          title={question.title}
          lines={[question.text, "", `${question.ask} (y/n)`]}
          bindings={bindings}
        />
      );
    }
    case "game": {
      const { match, opensReview = false } = destination;
      if (match.game === "table") return <TableScreen match={match} />;
      if (match.game === "elimination")
        return <DiceScreen match={match} opensReview={opensReview} isLesson={destination.isLesson} />;
      return (
        <FireballScreen
          makeGame={() => new FireballController(match, context.coach, context.settings)}
          opensReview={opensReview}
        />
      );
    }
  }
}

/** Where leaving a screen leads. Null for the shell. */
function screenAbove({ screen }: Destination, start: Destination): "menu" | "learn" | "calendar" | null {
  if (screen === "lesson") return "learn";
  const top = start.screen;
  return screen !== top && (top === "menu" || top === "learn" || top === "calendar") ? top : null;
}

function useBell(destination: Destination, isOn: boolean, controls: Controls): void {
  useEffect(() => {
    if (!isOn || destination.screen !== "game") return;
    const { store } = destination.match;
    return store.subscribe(() => store.view.isOver && controls.ring());
  }, [destination, isOn, controls]);
}

export function App({
  context,
  start,
  controls,
}: {
  context: AppContext;
  start: Destination;
  controls: Controls;
}): ReactNode {
  const { exit } = useApp();
  const size = useMeasuredWindow();
  const { columns, rows } = size;
  const { storage } = context.run;
  const [settings] = useState(() => new SettingsStore(storage));
  const { mouse, bell } = useWatch(settings);
  const notices = useWatch(storage.notices);
  const [noticesSeen, setNoticesSeen] = useState(0);
  const [{ destination, visit }, setPlace] = useState({ destination: start, visit: 0 });
  const [menuPlace, setMenuPlace] = useState<MenuPlace>({ title: null, picks: {} });
  const isTooSmall = columns < SMALLEST_WINDOW.columns || rows < SMALLEST_WINDOW.rows;

  useEffect(() => controls.setMouse(mouse), [controls, mouse]);
  useBell(destination, bell, controls);

  const go = (next: Destination): void => setPlace({ destination: next, visit: visit + 1 });
  const above = screenAbove(destination, start);
  const leave =
    above !== null
      ? {
          keys: [
            "q",
            ...(destination.screen === "game" || destination.screen === "lesson" ? [] : ["escape"]),
          ],
          label: above === "learn" ? "chapters" : above,
          run: () => go({ screen: above }),
        }
      : { keys: ["q"], label: "exit", run: () => exit() };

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
        go,
        open: (request) => go(toOpening(context.run.open(request))),
        leave,
      }}
    >
      <InputProvider intercept={intercept}>
        {isTooSmall && (
          <Text>
            Tinderbox needs {SMALLEST_WINDOW.columns} × {SMALLEST_WINDOW.rows}, and this window is {columns} ×{" "}
            {rows}. Make it larger to go on, or leave with Ctrl-C and use --plain.
          </Text>
        )}
        <Box display={isTooSmall ? "none" : "flex"}>
          <Notices value={notices.slice(noticesSeen).join(" ")}>
            <WindowContext value={size}>
              {destination.screen === "menu" ? (
                <MenuScreen key={visit} place={menuPlace} onMove={setMenuPlace} />
              ) : (
                <ScreenFor key={visit} destination={destination} />
              )}
            </WindowContext>
          </Notices>
        </Box>
      </InputProvider>
    </ScreenContextProvider>
  );
}
