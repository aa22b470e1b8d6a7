import { expect, test, vi } from "vitest";
import { fireballView, patientCoach, puzzleOf } from "../../../test/games.ts";
import { describeWait } from "./coach.ts";

const job = { name: "odds", view: fireballView(puzzleOf(["B2"], { size: 4 })) };

test("a worker that has answered is used again, and a late cancel spares it", () => {
  const { coach, workers, finish } = patientCoach();
  const cancel = coach.ask(job, vi.fn());
  finish();
  coach.ask(job, vi.fn());
  cancel();
  expect(workers.map(({ isStopped }) => isStopped)).toEqual([false]);
});

test("cancelling ends the worker, and its answer is never heard", () => {
  const { coach, workers, finish } = patientCoach();
  const listener = vi.fn();
  coach.ask(job, listener)();
  finish();
  expect([workers[0].isStopped, listener.mock.calls]).toEqual([true, []]);
});

test("a crash is an answer, and the next job gets a new worker", () => {
  const { coach, workers } = patientCoach();
  const listener = vi.fn();
  coach.ask(job, listener);
  workers[0].onCrash();
  coach.ask(job, vi.fn());
  expect(describeWait(listener.mock.calls[0][0])).toContain("could not answer");
  expect(workers).toHaveLength(2);
});
