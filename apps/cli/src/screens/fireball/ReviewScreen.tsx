import {
  Advice,
  answerOf,
  boardScene,
  describeShot,
  describeStep,
  describeTelltale,
  describeWait,
  type FireballView,
  faceOf,
  fly,
  grouped,
  mostBits,
  type Review,
  routeOf,
  summariseReview,
} from "@tinderbox/engine/play";
import { Box, Text } from "ink";
import { type ReactNode, useEffect, useState } from "react";
import { bar } from "../../ui/bar.ts";
import { arrows } from "../../ui/bindings.tsx";
import { Drawing } from "../../ui/canvas.tsx";
import { Clickable } from "../../ui/input-context.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { COLOURS } from "../../ui/theme.ts";
import { useWatch } from "../../ui/use-watch.ts";
import { useWindowSize } from "../../ui/window.ts";
import { wrap } from "../../ui/wrap.ts";
import { useScreenContext } from "../screen-context.ts";
import { drawBoard } from "./draw-board.ts";
import type { Path } from "./draw-paths.ts";
import { BoardLayout } from "./layout.ts";

const PANEL_WIDTH = { min: 25, max: 48 };

/** Page 0 is the summary, with the telltale if there is one; page n is shot n. */
function pathsAt(page: number, { telltale }: Review, { size, shots, revealed }: FireballView): Path[] {
  const shot = shots[page - 1];
  if (shot && revealed)
    return [{ route: routeOf(size, fly(revealed, shot.cannon)), style: { color: COLOURS.ember } }];
  if (telltale === null) return [];
  return [
    { route: routeOf(size, telltale.answer), style: { color: COLOURS.bad }, isHeavy: true },
    { route: routeOf(size, telltale.truth), style: { color: COLOURS.good } },
  ];
}

function captionAt(page: number, { steps, telltale }: Review): string {
  const step = steps[page - 1];
  if (step) return `${describeShot(step.shot)}: ${describeStep(step)}`;
  return telltale ? `${describeTelltale(telltale)} (─ true, ━ yours)` : "";
}

function WorthBars({ review, page, width }: { review: Review; page: number; width: number }): ReactNode {
  const worth = review.steps[page - 1]?.worth;
  if (!worth) return <Box height={4} />;
  const most = mostBits(review);
  const rows = [
    ["Coach's", worth.best, COLOURS.steel],
    ["Promised", worth.expected, COLOURS.brass],
    ["Gave", worth.gained, COLOURS.ember],
  ] as const;
  return (
    <Box flexDirection="column" height={4}>
      {rows.map(([name, bits, color]) => (
        <Text key={name}>
          {name.padEnd(9)}
          <Text color={color}>{bar(bits, most, width - 19)}</Text>
          {bits.toFixed(1).padStart(5)} bits
        </Text>
      ))}
    </Box>
  );
}

/** At most six characters: "12,345", "124k", "3.9M". */
function shortened(count: number): string {
  if (count < 100_000) return grouped(count);
  const power = Math.floor(Math.log10(count) / 3);
  return `${Number((count / 1000 ** power).toPrecision(3))}${" kMBT".charAt(power)}`;
}

interface ChartProps {
  readonly review: Review;
  readonly page: number;
  readonly width: number;
  readonly rows: number;
  onPick(page: number): void;
}

/** The layouts left after each shot, on a scale where each halving is the same length. */
function LayoutBars({ review: { steps, allLayouts }, page, width, rows, onPick }: ChartProps): ReactNode {
  const first = Math.max(0, Math.min(page - Math.ceil(rows / 2), steps.length - rows));
  const digits = 6;
  return (
    <Box flexDirection="column">
      {rows > 0 && steps.length > 0 && <Text color={COLOURS.faint}>Layouts left after shot</Text>}
      {steps.slice(first, first + Math.max(0, rows)).map(({ shot, layoutsAfter }, offset) => {
        const number = first + offset + 1;
        return (
          <Clickable key={shot.cannon} onClick={() => onPick(number)}>
            <Text bold={number === page}>
              {`${number === page ? "►" : ""}${number}`.padStart(3)}{" "}
              <Text color={number === page ? COLOURS.ember : COLOURS.steel}>
                {bar(Math.log2(layoutsAfter ?? allLayouts), Math.log2(allLayouts), width - digits - 5)}
              </Text>
              {(layoutsAfter === null ? "many" : shortened(layoutsAfter)).padStart(digits + 1)}
            </Text>
          </Clickable>
        );
      })}
    </Box>
  );
}

export function ReviewScreen({ view, onClose }: { view: FireballView; onClose(): void }): ReactNode {
  const { coach } = useScreenContext();
  const { columns, bodyRows } = useWindowSize();
  const [advice] = useState(() => new Advice(coach, "review"));
  const [page, setPage] = useState(0);
  const report = useWatch(advice);
  useEffect(() => {
    advice.ask(view);
    return () => advice.clear();
  }, [advice, view]);

  const review = answerOf(report);
  const pages = view.shots.length + 1;
  const layout = BoardLayout.fitting(view.size, columns - PANEL_WIDTH.max - 3, bodyRows);
  const width = Math.min(PANEL_WIDTH.max, columns - layout.width - 3);
  const canvas = drawBoard(
    layout,
    boardScene({
      size: view.size,
      shots: page === 0 ? view.shots : view.shots.slice(0, page),
      faceOf: (cell) => faceOf(view, cell),
    }),
    { paths: review ? pathsAt(page, review, view) : [] },
  );
  const summary = wrap(review ? summariseReview(review, view).join("\n") : "", width);
  const topRows = page > 0 ? 4 : summary.split("\n").length + 1;

  return (
    <Screen
      title="Review"
      subtitle={page === 0 ? "The whole game" : `Shot ${page} of ${pages - 1}`}
      message={{ text: review ? captionAt(page, review) : (report && describeWait(report)) || "" }}
      helpNotes="One bit halves the layouts that fit. What a shot promised, against the coach's choice, is skill; what it gave, against that promise, is luck."
      bindings={[
        pages > 1 &&
          arrows("←↑↓→", "step through the shots", (step) =>
            setPage((page + step.row + step.column + pages) % pages),
          ),
        { keys: ["q", "escape", "v"], label: "back", run: onClose },
      ]}
    >
      <Box gap={1}>
        <Drawing canvas={canvas} />
        {review && (
          <Box flexDirection="column" width={width}>
            {page === 0 ? (
              <Text>{`${summary}\n`}</Text>
            ) : (
              <WorthBars review={review} page={page} width={width} />
            )}
            <LayoutBars
              review={review}
              page={page}
              width={width}
              rows={Math.max(layout.height, 18) - topRows - 1}
              onPick={setPage}
            />
          </Box>
        )}
      </Box>
    </Screen>
  );
}
