import { sharingOf } from "../../sharing/sharing.ts";
import { findCode, openCode } from "./code.ts";
import { verify } from "./verify.ts";

export interface Codes {
  readonly find: typeof findCode;
  readonly open: typeof openCode;
  readonly write: typeof sharingOf;
  readonly verify: typeof verify;
}

/** Reading and writing share codes, and checking games from elsewhere. It comes through the `World`, since no first move needs it. */
export const CODES: Codes = { find: findCode, open: openCode, write: sharingOf, verify };
