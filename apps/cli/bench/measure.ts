export function timed<Value>(work: () => Value): [milliseconds: number, value: Value] {
  const start = performance.now();
  const value = work();
  return [performance.now() - start, value];
}

/** In the processor's time, which other programs on the machine hardly change. */
export function cpuTimed<Value>(work: () => Value): [milliseconds: number, value: Value] {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  return [(user + system) / 1000, value];
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

/** The median of each measure. They take turns, so that a busy moment slows them all alike. */
export async function medians(
  rounds: number,
  measures: readonly (() => Promise<number>)[],
): Promise<number[]> {
  const times = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) times[index].push(await measure());
  }
  return times.map((each) => percentile(each, 0.5));
}

export const ms = (milliseconds: number): string => `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;

export function printTable(title: string, [head, ...rows]: readonly (readonly (string | number)[])[]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}
