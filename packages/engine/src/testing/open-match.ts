import type { AnyMatch } from "../play/games.ts";
import type { OpenRequest } from "../play/open.ts";
import type { Run } from "../play/run.ts";
import { dealNow } from "../play/session/opening.ts";

/** The game that a request leads to, dealt on this thread, whatever it gives away. A refusal is thrown. */
export function openMatch(run: Run, request: OpenRequest): AnyMatch {
  let opening = dealNow(run.open(request));
  while (opening.kind === "question") opening = dealNow(opening.answer(true));
  if (opening.kind === "refusal") throw new Error(opening.message);
  return opening.match;
}
