export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Null if there are none. `Math.min` takes only so many arguments. */
export function lowestOf(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((lowest, value) => Math.min(lowest, value));
}
