import { range } from "../../../packages/engine/src/core/numbers.ts";
import { unwrap } from "../../../packages/engine/src/core/result.ts";
import { solveByIdeas } from "../../../packages/engine/src/fireball/ideas/find.ts";
import { dealRiddle } from "../../../packages/engine/src/fireball/riddles/deal.ts";
import { GRADE_NAMES } from "../../../packages/engine/src/fireball/riddles/grades.ts";
import { positionOfRiddle } from "../../../packages/engine/src/fireball/riddles/riddle.ts";
import { dealTwist } from "../../../packages/engine/src/fireball/twists/deal.ts";
import { TWIST_KINDS } from "../../../packages/engine/src/fireball/twists/twists.ts";
import { cpuTimed, ms, percentile, printTable } from "./measure.ts";

/** Each grade and each kind of twist, with what it deals from a seed. */
export const RIDDLE_KINDS = [
  ...GRADE_NAMES.map((grade) => [grade, (seed) => unwrap(dealRiddle({ grade, seed: `${seed}` }))] as const),
  ...TWIST_KINDS.map(
    (twists) => [`${twists}`, (seed) => unwrap(dealTwist({ twists, seed: `${seed}` }))] as const,
  ),
];

export function riddles(): void {
  const rows = RIDDLE_KINDS.map(([kind, deal]) => {
    const dealt = range(1, 30).map((seed) => cpuTimed(() => deal(seed)));
    const times = dealt.map(([time]) => time);
    const middle = (figureOf): number =>
      percentile(
        dealt.map(([, riddle]) => figureOf(riddle)),
        0.5,
      );
    return [
      kind,
      ms(percentile(times, 0.5)),
      ms(percentile(times, 1)),
      middle(({ given }) => given.length),
      middle((riddle) => solveByIdeas(positionOfRiddle(riddle), riddle.posts)?.length),
    ];
  });
  printTable("Dealing riddles", [["kind", "median", "slowest", "median shots", "median ideas"], ...rows]);
}
