import { range } from "../../../packages/engine/src/core/numbers.ts";
import { unwrap } from "../../../packages/engine/src/core/result.ts";
import { solveByIdeas } from "../../../packages/engine/src/fireball/ideas/find.ts";
import { dealRiddle } from "../../../packages/engine/src/fireball/riddles/deal.ts";
import { GRADE_NAMES } from "../../../packages/engine/src/fireball/riddles/grades.ts";
import { positionOfRiddle } from "../../../packages/engine/src/fireball/riddles/riddle.ts";
import { cpuTimed, ms, percentile, printTable } from "./measure.ts";

export function riddles(): void {
  const rows = GRADE_NAMES.map((grade) => {
    const dealt = range(1, 30).map((seed) => cpuTimed(() => unwrap(dealRiddle({ grade, seed: `${seed}` }))));
    const times = dealt.map(([time]) => time);
    const middle = (figureOf): number =>
      percentile(
        dealt.map(([, riddle]) => figureOf(riddle)),
        0.5,
      );
    return [
      grade,
      ms(percentile(times, 0.5)),
      ms(percentile(times, 1)),
      middle(({ given }) => given.length),
      middle((riddle) => solveByIdeas(positionOfRiddle(riddle), riddle.posts)?.length),
    ];
  });
  printTable("Dealing riddles", [["grade", "median", "slowest", "median shots", "median ideas"], ...rows]);
}
