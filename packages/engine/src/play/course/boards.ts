// `npm run course` finds boards like these. Each is its size, its posts, and the cannons that have been fired.
import type { ChapterId } from "./outline.ts";

export const BOARDS: Readonly<
  Record<ChapterId, { readonly example: string; readonly boards: readonly string[] }>
> = {
  "one-turn": {
    example: "5 B2 right-1",
    boards: [
      "5 D2 left-1",
      "6 F2 D3 top-E left-2",
      "6 F4 A5 right-6 left-3",
      "6 B1 E1 F4 bottom-D",
      "7 F1 A6 F6 top-B",
      "8 B1 H1 D5 H8 left-4",
    ],
  },
  "from-the-edge": {
    example: "5 B2 E2 top-C bottom-A",
    boards: [
      "5 A2 D2 top-C bottom-E",
      "6 B5 F5 top-A bottom-C",
      "7 F2 B3 E6 B7 right-1 left-2 left-5 left-6",
      "6 A2 D2 F6 top-C top-E right-3",
      "7 B3 G3 D5 top-E top-F bottom-C",
      "8 C4 G4 D7 G7 top-F top-H bottom-E bottom-H",
    ],
  },
  bounces: {
    example: "5 D1 E5 right-3 right-5 bottom-A bottom-C",
    boards: [
      "5 D4 E5 right-3 bottom-E left-5",
      "5 A1 B2 top-A top-C left-3",
      "6 E1 A3 B3 right-4 bottom-A bottom-B bottom-F left-6",
      "6 B1 E2 F6 right-4 right-5 bottom-A bottom-D",
      "7 E2 F6 F7 top-F right-5 bottom-B bottom-E left-3",
      "7 G2 B3 D6 top-A top-E right-7 bottom-F",
    ],
  },
  "two-turns": {
    example: "6 F1 D4 A5 E5 top-C bottom-D left-2",
    boards: [
      "5 E2 D3 A5 bottom-C left-1",
      "6 F1 B3 A4 bottom-B bottom-E",
      "7 D2 E3 G7 left-3 left-6",
      "5 A4 D4 right-2 bottom-B",
      "6 A1 A5 E6 top-C top-F right-4",
      "7 D1 D6 C7 top-B top-F left-5",
    ],
  },
  "long-way": {
    example: "5 D2 E3 B5 top-A right-1 left-3",
    boards: [
      "6 C2 A5 E5 right-4 left-1 left-3",
      "7 B2 F4 D6 top-E right-5 left-1",
      "8 D3 C5 H5 F8 right-7 bottom-B bottom-G left-7",
    ],
  },
  "two-jobs": {
    example: "6 F1 A6 top-A bottom-B bottom-E",
    boards: [
      "5 A2 top-A right-2",
      "5 A5 E5 top-B bottom-B bottom-E",
      "7 A2 A4 A7 top-B top-C right-3 right-6",
      "5 A2 C2 top-A top-B bottom-B bottom-D",
      "6 C3 F4 top-E right-4 bottom-D left-2",
      "8 H1 A2 E3 top-D bottom-F bottom-G left-2 left-3",
    ],
  },
  "too-simple": {
    example: "6 A1 F1 D6 right-3 bottom-B bottom-C",
    boards: [
      "5 B1 B4 C4 top-D bottom-B left-2",
      "6 C1 F1 F6 right-3 bottom-D left-2",
      "7 B2 B3 B7 C7 right-1 right-6 bottom-A left-4",
    ],
  },
  choosing: {
    example: "5 D3 top-B left-3",
    boards: [
      "5 C5 E5 left-2 right-3 top-B",
      "7 E2 F5 G5 left-1 bottom-E bottom-G",
      "8 H4 G6 H6 bottom-F right-7 left-3",
      "7 E1 F2 A7 top-C",
      "8 G3 H4 B5 top-E left-1",
      "10 G4 D5 E5 G7 bottom-B bottom-I left-1",
    ],
  },
  "what-if": {
    example: "5 D3 top-B left-3 bottom-E",
    boards: [
      "7 A2 F3 F5 A7 top-B top-D right-2 right-7 bottom-E bottom-G",
      "6 C1 F1 C4 right-1 bottom-E left-2 left-5",
      "5 B1 E1 E5 top-E bottom-A bottom-C left-5",
      "5 E3 A5 D5 top-C bottom-A bottom-B left-2",
      "6 C1 A4 E6 top-A right-5 bottom-B left-3",
      "10 C6 I6 D7 A9 J9 top-B top-H bottom-B bottom-C",
    ],
  },
  master: {
    example: "7 A3 G5 C7 F7 top-D right-1 right-2 left-6",
    boards: [
      "6 B2 E2 F2 B6 top-D top-F bottom-F left-3",
      "10 I1 I2 D5 F8 F9 D10 top-C top-J bottom-G left-1 left-3 left-7 left-9",
      "9 A1 C1 C5 E7 C8 top-F right-2 right-9 bottom-A left-3 left-4 left-6",
      "8 C4 F4 H4 A8 right-3 right-5 bottom-D left-4 left-5",
      "8 F1 A2 F6 D8 F8 top-B top-C top-G top-H right-5 right-7 right-8 left-5",
      "10 F2 J2 D5 H5 J10 top-G right-4 right-6 bottom-E bottom-J left-8",
    ],
  },
};

/** These held other puzzles in 0.2.0. Their marks are kept under a new name, so that old marks are not applied. */
export const REPLACED_BOARDS: readonly string[] = [
  "from-the-edge-4",
  "from-the-edge-5",
  "from-the-edge-6",
  "bounces-3",
  "bounces-4",
  "bounces-6",
  "two-turns-4",
  "two-turns-5",
  "two-turns-6",
  "what-if-4",
  "what-if-5",
  "what-if-6",
  "master-4",
  "master-6",
];
