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
      "8 A2 B3 E6 top-B top-C right-5",
      "7 D2 E6 F6 top-E right-5 left-7",
      "8 B4 C5 D5 F6 top-E right-7 bottom-A bottom-B left-7",
    ],
  },
  "from-the-edge": {
    example: "5 B2 E2 top-C bottom-A",
    boards: [
      "5 A2 D2 top-C bottom-E",
      "6 B5 F5 top-A bottom-C",
      "7 F2 B3 E6 B7 right-1 left-2 left-5 left-6",
      "7 C3 E6 B7 right-4 right-7 left-6",
      "8 D1 G4 F7 B8 top-H right-2 bottom-G left-7",
      "6 E1 B4 E6 right-2 right-3 left-3",
    ],
  },
  bounces: {
    example: "5 D1 E5 right-3 right-5 bottom-A bottom-C",
    boards: [
      "5 D4 E5 right-3 bottom-E left-5",
      "5 A1 B2 top-A top-C left-3",
      "6 B1 E2 F6 right-4 right-5 bottom-A bottom-D",
      "8 H1 D3 B7 E7 top-C top-F bottom-F left-1 left-8",
      "7 E2 F6 F7 top-F right-5 bottom-B bottom-E left-3",
      "6 E1 A3 B3 right-4 bottom-A bottom-B bottom-F left-6",
    ],
  },
  "two-turns": {
    example: "5 C1 A2 E5 top-E right-2 right-3",
    boards: [
      "5 E2 D3 A5 bottom-C left-1",
      "6 F1 B3 A4 bottom-B bottom-E",
      "7 D2 E3 G7 left-3 left-6",
      "6 D4 A5 D5 top-C bottom-C",
      "7 D2 E2 G5 A7 top-B top-C left-4",
      "8 G2 D4 E5 F6 top-C top-E right-1 bottom-E left-5",
    ],
  },
  "what-if": {
    example: "5 D2 A5 D5 right-4 bottom-A left-3",
    boards: [
      "7 A2 F3 F5 A7 top-B top-D right-2 right-7 bottom-E bottom-G",
      "6 C1 F1 C4 right-1 bottom-E left-2 left-5",
      "5 B1 E1 E5 top-E bottom-A bottom-C left-5",
      "6 F1 C2 B4 D4 top-B top-D top-E right-2 right-3 right-5 left-3 left-6",
      "8 A2 F2 G5 F7 top-E top-G right-4 bottom-B left-4",
      "8 H1 B4 H4 H6 H8 top-D top-F bottom-C bottom-G left-2 left-5 left-7",
    ],
  },
  choosing: {
    example: "5 E4 D5 left-2 left-4",
    boards: [
      "5 C5 E5 left-2 right-3 top-B",
      "7 E2 F5 G5 left-1 bottom-E bottom-G",
      "8 H4 G6 H6 bottom-F right-7 left-3",
      "6 A2 B3 A4 right-5 top-C",
      "6 E2 F6 left-6 top-F top-B",
      "8 A1 B4 D6 B8 top-H right-1 right-3 bottom-E left-5",
    ],
  },
  master: {
    example: "6 E1 F1 D2 D6 top-C right-1 right-5 left-3",
    boards: [
      "6 B2 E2 F2 B6 top-D top-F bottom-F left-3",
      "10 I1 I2 D5 F8 F9 D10 top-C top-J bottom-G left-1 left-3 left-7 left-9",
      "9 A1 C1 C5 E7 C8 top-F right-2 right-9 bottom-A left-3 left-4 left-6",
      "7 B2 E2 A4 D7 top-C right-3 right-5 left-6",
      "8 F1 A2 F6 D8 F8 top-B top-C top-G top-H right-5 right-7 right-8 left-5",
      "10 C6 I6 D7 A9 J9 top-B top-H bottom-B bottom-C",
    ],
  },
};
