import type { DiceMatch, DiceReviewScene, DiceScene, Notice } from "@tinderbox/engine/play";
import { DiceController, punctuationWords } from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import stringWidth from "string-width";
import { inColumns } from "../../plain/columns.ts";
import { actionKeys, type Binding } from "../../ui/bindings.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { useController } from "../../ui/use-controller.ts";
import { useWindowSize } from "../../ui/window.ts";
import { wrap } from "../../ui/wrap.ts";
import { padEnd } from "../../width.ts";
import { keyHelpWords } from "../../words/key-help.ts";
import { keysWords } from "../../words/keys.ts";
import { screensWords } from "../../words/screens.ts";
import { inBrief } from "../FriendsScreen.tsx";
import { useScreenContext } from "../screen-context.ts";
import { useBox } from "./use-box.tsx";
import { usePages } from "./use-pages.tsx";

const LOG_WIDTH = 44;

/** A hint's moves; or else the friends' results, or just the best one if room is short, above the latest turns. */
function logLines({ hint, contest, turns, ending }: DiceScene, room: number): string[] {
  if (hint?.rows.length) return inColumns(hint.rows).slice(0, room);
  const wrapped = (lines: readonly string[]): string[] =>
    lines.flatMap((line) => wrap(line, LOG_WIDTH).split("\n"));
  const results = wrapped(contest?.lines ?? []);
  const friends =
    contest && results.length > room ? wrapped([ending ? inBrief(contest) : contest.text]) : results;
  return [...friends, ...turns.slice(Math.max(0, turns.length + friends.length - room))].slice(0, room);
}

function messageOf({ lesson, ending, hint, box, review, reviewWait }: DiceScene, otherwise: string): Notice {
  if (lesson !== null) return { text: lesson };
  if (ending === null) return { text: hint?.text ?? box.task ?? otherwise };
  return {
    text: `${ending.text}\n${review?.verdict ?? reviewWait?.text ?? ""}`,
    tone: "good",
  };
}

function Review({ review, back }: { review: DiceReviewScene; back: Binding }): ReactNode {
  const luckWidth = Math.max(...review.steps.map(({ luck }) => stringWidth(luck) + 2));
  return (
    <Screen title={screensWords.review()} message={{ text: review.details }} bindings={[back]}>
      <Box flexDirection="column" width={78}>
        <Text bold>{wrap(`${review.verdict}\n`, 78)}</Text>
        {review.steps.map(({ number, roll, luck, isUnlucky, move, cost }) => (
          <Text key={number}>
            {roll.padEnd(4)}
            <Text color={isUnlucky ? COLOURS.bad : COLOURS.good}>{padEnd(luck, luckWidth)}</Text>
            {move} <Text bold>{cost}</Text>
          </Text>
        ))}
      </Box>
    </Screen>
  );
}

export function DiceScreen({
  match,
  opensReview,
  isLesson,
}: {
  match: DiceMatch;
  opensReview: boolean;
  isLesson?: boolean;
}): ReactNode {
  const { open, run, coach, settings, leave } = useScreenContext();
  const { columns, rows } = useWindowSize();
  const { scene, notice, question, dispatch } = useController(
    () =>
      new DiceController(match, coach, {
        throwsDice: settings.getSnapshot().throwsDice,
        isLesson,
        scores: run,
        showsBest: true,
      }),
    (event) => event.kind === "next" && open({ after: match }),
  );
  const { box, can, contest, review } = scene;
  const { bindings, drawing } = useBox(box, can.play, dispatch);
  const logRows = Math.min(13, rows - (box.offers.length > 0 ? 18 : 16));
  const log = logLines(scene, logRows);
  const logWidth = Math.max(LOG_WIDTH, ...log.map((line) => stringWidth(line)));
  const isGoalInTitle = stringWidth(`${scene.title}  ${scene.goal}`) <= columns - 2;
  const key = actionKeys(dispatch);
  const { page, keys } = usePages(
    match,
    scene,
    opensReview,
    dispatch,
    (back) => review && <Review review={review} back={back} />,
  );

  if (page) return page;
  return (
    <Screen
      title={scene.title}
      subtitle={isGoalInTitle ? scene.goal : undefined}
      message={notice ?? messageOf(scene, isGoalInTitle ? "" : scene.goal)}
      question={question}
      onAnswer={dispatch}
      helpNotes={`${keyHelpWords.diceNotes()} ${scene.whyNotCounted ?? ""}`}
      bindings={[
        ...bindings,
        can.play && key("i", keysWords.hint(), { kind: "hint" }, keyHelpWords.diceHint()),
        can.undo && {
          ...key("u", keysWords.undo(), { kind: "undo" }, keyHelpWords.diceUndo()),
          isOutOfFooter: true,
        },
        can.redo && key("r", keysWords.redo(), { kind: "redo" }, keyHelpWords.diceRedo()),
        !can.play && keys.review,
        contest !== null && { ...keys.friends, isOutOfFooter: true },
        { ...keys.share, help: keyHelpWords.diceShare(), isOutOfFooter: can.play },
        !can.play && {
          keys: ["enter", "y"],
          label: keysWords.playAgain(),
          run: () => dispatch({ kind: "next" }),
        },
        can.play && {
          ...key("g", keysWords.giveUp(), { kind: "quit" }, keyHelpWords.diceGiveUp()),
          isOutOfFooter: true,
        },
        { ...leave, keys: ["q", "escape"], help: keyHelpWords.leaveGame() },
      ]}
    >
      <Box flexDirection="column" alignItems="center">
        {drawing}
        <Box gap={4} width={Math.min(columns - 2, 28 + logWidth)} height={logRows}>
          <Box flexDirection="column" width={24}>
            <Text bold>{screensWords.onTheBoard({ score: scene.score })}</Text>
            <Text>{wrap(scene.lowest?.lines.join("\n") ?? "", 24)}</Text>
            <Text color={COLOURS.faint}>
              {isLesson ? "" : wrap(scene.tags.join(punctuationWords.comma()), 24)}
            </Text>
          </Box>
          <Box width={logWidth} flexShrink={0}>
            <Text>{log.join("\n")}</Text>
          </Box>
        </Box>
      </Box>
    </Screen>
  );
}
