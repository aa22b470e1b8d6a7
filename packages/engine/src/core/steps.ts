// Long work, written so that an app can draw between its steps.

export interface TaskProgress {
  /** What is being done, such as "Checking the games". */
  readonly task: string;
  readonly done: number;
  readonly total: number;
  /** The next step must wait for this. Only an archive gives any, and `finish` cannot wait. */
  readonly until?: Promise<unknown>;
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

/** A step that waits for a promise, which must not reject. */
export function* waitingFor<Value>(task: string, promise: Promise<Value>): Steps<Value | undefined> {
  let value: Value | undefined;
  yield { task, done: 0, total: 0, until: promise.then((result) => (value = result)) };
  return value;
}

const STEPS_BETWEEN_PAUSES = 25;

/** Fewer are done before anyone could read about them. */
const FEWEST_STEPS_TO_PAUSE = 200;

/** Takes every step. In long work it now and then waits for `pause`, which gives the app a turn. */
export async function finishInTurns<Value>(
  steps: Steps<Value>,
  pause: (progress: TaskProgress) => Promise<unknown>,
): Promise<Value> {
  let next = steps.next();
  for (; !next.done; next = steps.next()) {
    const { done, total, until } = next.value;
    if (until !== undefined) await until;
    else if (total >= FEWEST_STEPS_TO_PAUSE && done % STEPS_BETWEEN_PAUSES === 0) await pause(next.value);
  }
  return next.value;
}
