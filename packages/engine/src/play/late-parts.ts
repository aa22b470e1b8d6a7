import { sharingOf } from "../sharing/sharing.ts";
import { endingOf } from "./games/fireball/ending.ts";
import { findCode, openCode } from "./open/code.ts";
import { verify } from "./open/verify.ts";

/** What no first move needs. It comes through the `World`, so that the site can fetch it late. */
export interface LateParts {
  readonly findCode: typeof findCode;
  readonly openCode: typeof openCode;
  readonly sharingOf: typeof sharingOf;
  readonly verify: typeof verify;
  readonly endingOf: typeof endingOf;
}

export const LATE_PARTS: LateParts = { findCode, openCode, sharingOf, verify, endingOf };
