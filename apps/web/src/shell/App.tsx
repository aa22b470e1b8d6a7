import { showGame } from "@tinderbox/engine/play";
import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { DealingScreen } from "../fireball/DealingScreen.tsx";
import { FireballScreen } from "../fireball/FireballScreen.tsx";
import { HomeScreen } from "../home/HomeScreen.tsx";
import { RiddleChoices } from "../home/late-riddle-choice.ts";
import { PrintedMatch } from "../print/late-printed-match.ts";
import { SpoilerScreen } from "../share/SpoilerScreen.tsx";
import { Share } from "../share/use-share.tsx";
import { Announcer } from "../ui/announcer.tsx";
import { useWatch } from "../ui/use-watch.ts";
import { siteWords } from "../words/site.ts";
import type { Destination } from "./destination.ts";
import { withLateParts } from "./fetch-late-parts.ts";
import { Header } from "./Header.tsx";
import { lateScreen } from "./late-screen.tsx";
import { Notices } from "./Notices.tsx";
import { CrashGuard, Problem } from "./Problem.tsx";
import { type Session, SessionContext, useSession, type Visit } from "./session.ts";

const DiceScreen = lateScreen(() => import("../dice/DiceScreen.tsx"));
const FireballReview = lateScreen(() => import("../review/FireballReview.tsx"));
const CalendarScreen = lateScreen(() => import("../stats/CalendarScreen.tsx"));
const TableScreen = lateScreen(() => import("../table/TableScreen.tsx"));
const TableSetupScreen = lateScreen(() => import("../table/TableSetupScreen.tsx"));
const DuelScreen = lateScreen(() => import("../duel/DuelScreen.tsx"));
const DuelSetupScreen = lateScreen(() => import("../duel/DuelSetupScreen.tsx"));
const LearnScreen = lateScreen(() => withLateParts(import("../learn/LearnScreen.tsx")));
const MakeScreen = lateScreen(() => import("../make/MakeScreen.tsx"));
const HideBackScreen = lateScreen(async () => ({
  default: (await import("../make/MakeScreen.tsx")).HideBackScreen,
}));
const OpenScreen = lateScreen(() => withLateParts(import("../share/OpenScreen.tsx")));
const SheetScreen = lateScreen(() => import("../print/SheetScreen.tsx"));
const SettingsScreen = lateScreen(() => import("../settings/SettingsScreen.tsx"));
const AboutScreen = lateScreen(() => import("../settings/AboutScreen.tsx"));
const StatsScreen = lateScreen(() => withLateParts(import("../stats/StatsScreen.tsx")));

function PageFor({ page }: { page: Extract<Destination, { screen: string }> }): ReactNode {
  switch (page.screen) {
    case "home":
      return <HomeScreen />;
    case "riddles":
      return <RiddleChoices />;
    case "learn":
      return <LearnScreen lesson={page.lesson} />;
    case "calendar":
      return <CalendarScreen month={page.month} />;
    case "dice":
      return <TableSetupScreen company="last" />;
    case "table":
      return <TableSetupScreen company="table" />;
    case "duel":
      return <DuelSetupScreen />;
    case "make":
      return <MakeScreen request={page.request} />;
    case "hide-back":
      return <HideBackScreen id={page.id} />;
    case "print":
      return <SheetScreen request={page.request} />;
    case "stats":
      return <StatsScreen />;
    case "settings":
      return <SettingsScreen />;
    case "about":
      return <AboutScreen />;
    case "open":
      return <OpenScreen code={page.code} />;
  }
}

function ScreenFor({ visit: { destination, isReviewing } }: { visit: Visit }): ReactNode {
  const session = useSession();
  if ("screen" in destination) return <PageFor page={destination} />;
  switch (destination.kind) {
    case "refusal":
      return <Problem title={siteWords.brokenLink()} message={destination.message} />;
    case "dealing":
      return <DealingScreen dealing={destination} />;
    case "question":
      return (
        <SpoilerScreen
          question={destination.question}
          onAnswer={(isYes) => session.settle(destination.answer(isYes))}
        />
      );
    case "game":
      return showGame(destination.match, {
        duel: (match) => <DuelScreen match={match} />,
        table: (match) => <TableScreen match={match} opensReview={isReviewing} />,
        elimination: (match) => <DiceScreen match={match} opensReview={isReviewing} />,
        fireball: (match) => (
          <>
            {isReviewing ? (
              <FireballReview match={match} onClose={() => session.closeReview()} />
            ) : (
              <FireballScreen match={match} />
            )}
            {!match.store.view.traits.hasShotsToFire && <PrintedMatch match={match} />}
          </>
        ),
      });
  }
}

/** Most screens hold words, and so start afresh in a new language. These would lose the focus, or play that is stored nowhere. */
function followsLanguage({ page, destination }: Visit): boolean {
  return (
    page === "settings" || page === "learn" || ("match" in destination && destination.match.game === "duel")
  );
}

export function App({ session }: { session: Session }): ReactNode {
  const visit = useWatch(session.visit);
  const { theme, motion } = useWatch(session.settings);
  const language = useWatch(session.language);
  const screenKey = `${visit.count} ${followsLanguage(visit) || language}`;
  const main = useRef<HTMLElement>(null);

  // Before the screens' own effects, which may rewrite the address.
  useLayoutEffect(() => session.listen(), [session]);
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme, motion });
  }, [theme, motion]);
  // As a page load would, so that keyboards and screen readers start at the new screen.
  useLayoutEffect(() => {
    if (visit.count === 0) return;
    main.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [visit.count]);
  // So that an ending comes at once. And a device opens its share sheet only straight after a tap.
  useEffect(() => {
    if ("match" in visit.destination || visit.page === "make") Share.fetchAhead();
    if (visit.page === "riddle") RiddleChoices.fetchAhead();
  }, [visit]);

  return (
    <SessionContext value={session}>
      <Announcer resetKey={`${visit.count} ${language}`}>
        <Header key={visit.count} page={visit.page} />
        <main ref={main} tabIndex={-1}>
          <Notices />
          <CrashGuard key={screenKey} isSaved={() => !session.run.storage.hasUnsaved}>
            <ScreenFor visit={visit} />
          </CrashGuard>
        </main>
      </Announcer>
    </SessionContext>
  );
}
