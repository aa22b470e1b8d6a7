import type { Notice, TableMatch, TableScene } from "@tinderbox/engine/play";
import { TableController } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { tableReviewLines } from "../../plain/box.ts";
import { actionKeys } from "../../ui/bindings.tsx";
import { Clickable } from "../../ui/input-context.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { useController } from "../../ui/use-controller.ts";
import { wrap } from "../../ui/wrap.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
import { screensWords } from "../../words/screens.ts";
import { inBrief } from "../FriendsScreen.tsx";
import { PageScreen } from "../PageScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { useBox } from "./use-box.tsx";
import { usePages } from "./use-pages.tsx";

function messageOf(scene: TableScene): Notice {
  const { isOver, headline, hint, box, news, outlook, contest, turnEnd, scores, stall } = scene;
  if (isOver) return { text: [headline, scene.clearings].filter(Boolean).join(" "), tone: "good" };
  if (stall !== null) return { text: stall.text, tone: "bad" };
  if (turnEnd !== null) return { text: turnEnd.text };
  if (hint !== null) return { text: scene.isFirstBox ? hint.text : `${scene.target} ${hint.text}` };
  const standing = scores.map(({ label, value }) => `${label} ${value}`).join(" · ");
  // Before the first throw there is no news, and no room for both the result to beat and the outlook.
  const story = contest !== null && news === null ? [contest.text] : [box.task ?? news, outlook];
  return { text: [standing, story.filter(Boolean).join(" ")].filter(Boolean).join("\n") };
}

export function TableScreen({ match, opensReview }: { match: TableMatch; opensReview: boolean }): ReactNode {
  const { open, coach, settings, go, leave } = useScreenContext();
  const { scene, notice, question, dispatch } = useController(
    () =>
      new TableController(match, coach, { opensReview, showsChances: settings.getSnapshot().showsChances }),
    (event) => event.kind === "next" && open({ after: match }),
  );
  const { isOver, box, can, contest, review, isMachineUp, stall, turnEnd, tally } = scene;
  const { bindings, drawing } = useBox(box, can.play, dispatch);
  const isTurnOver = turnEnd !== null;
  const key = actionKeys(dispatch);
  const goOn = (): void => dispatch({ kind: "go-on" });

  const { page, keys } = usePages(
    match,
    scene,
    opensReview,
    dispatch,
    (back) =>
      review && (
        <PageScreen title={screensWords.review()} lines={tableReviewLines(review)} bindings={[back]} />
      ),
  );

  if (page) return page;
  return (
    <Screen
      title={isOver ? screensWords.matchOver() : (turnEnd?.title ?? scene.headline)}
      subtitle={[scene.round, isOver ? scene.title : (tally ?? scene.title)].join(" · ")}
      question={question}
      onAnswer={dispatch}
      message={notice ?? messageOf(scene)}
      helpNotes={`${scene.howToPlay} ${keyHelpWords.tableNotes()} ${scene.whyNotCounted ?? ""}`}
      bindings={[
        ...bindings,
        turnEnd !== null && { keys: ["enter", " "], label: keysWords.goOn(), run: goOn },
        stall !== null && key("enter", keysWords.tryAgain(), { kind: "step" }),
        isMachineUp && stall === null && key("k", keysWords.skip(), { kind: "skip" }, keyHelpWords.skip()),
        can.play && key("i", keysWords.hint(), { kind: "hint" }, keyHelpWords.tableHint()),
        can.undo && key("u", keysWords.undo(), { kind: "undo" }, keyHelpWords.tableUndo()),
        can.redo && key("r", keysWords.redo(), { kind: "redo" }),
        can.end && {
          ...key("g", keysWords.endMatch(), { kind: "end" }, keyHelpWords.endMatch()),
          isOutOfFooter: !isTurnOver,
        },
        can.review && keys.review,
        contest !== null && keys.friends,
        isOver && keys.share,
        isOver && key("y", keysWords.rematch(), { kind: "next" }),
        {
          keys: ["n"],
          label: keysWords.newTable(),
          help: keyHelpWords.newTable(),
          isOutOfFooter: true,
          run: () => go({ screen: "table" }),
        },
        { ...leave, keys: ["q"], help: keyHelpWords.leaveMatch() },
      ]}
    >
      <Box flexDirection="column" alignItems="center" height="100%">
        <Box flexDirection="column" alignItems="center" height={12} flexShrink={0}>
          {isOver && contest ? (
            <Box marginY={2}>
              <Text bold>{wrap(inBrief(contest), 70)}</Text>
            </Box>
          ) : (
            drawing
          )}
          {turnEnd !== null && (
            <Clickable onClick={goOn}>
              <Text
                bold
                inverse
                color={COLOURS.ember}
              >{` ${screensWords.enterButton({ label: turnEnd.button })} `}</Text>
            </Clickable>
          )}
          {isOver && tally !== null && <Text>{wrap(tally, 78)}</Text>}
        </Box>
        <Scoreboard rows={scene.rows} rounds={scene.rounds} />
      </Box>
    </Screen>
  );
}
