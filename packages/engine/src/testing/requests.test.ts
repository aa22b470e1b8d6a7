import { expect, test } from "vitest";
import { Run } from "../play/run.ts";
import { prepareRequest, REQUEST_CASES } from "./requests.ts";
import { TestWorld } from "./world.ts";

test.each(REQUEST_CASES)("$name: $outcome", (each) => {
  const run = new Run(new TestWorld());
  const { request, outcomeOf } = prepareRequest(run, each);
  expect(outcomeOf(run.open(request))).toBe(each.outcome);
});
