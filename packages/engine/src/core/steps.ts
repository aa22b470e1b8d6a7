// Long work, written so that an app can draw between its steps.

export interface TaskProgress {
  /** What is being done, such as "Checking the games". */
  readonly task: string;
  readonly done: number;
  readonly total: number;
}

export type Steps<Value> = Generator<TaskProgress, Value, void>;

/** The items in turn, each with the progress to yield for it. */
export function* stepsOver<Item>(task: string, items: readonly Item[]): Generator<[Item, TaskProgress]> {
  for (const [done, item] of items.entries()) yield [item, { task, done, total: items.length }];
}

/** Takes every step without a pause. */
export function finish<Value>(steps: Steps<Value>): Value {
  let next = steps.next();
  while (!next.done) next = steps.next();
  return next.value;
}
