/** The band around the pit, measured in cells. */
export interface Ring {
  readonly width: number;
  /** The part of it next to the pit, which takes no taps. */
  readonly gap: number;
}

/** Cannons stand back, so that a tap that misses an edge cell spends no shot. Without them the cells get the room. */
export function ringOf(hasCannons: boolean): Ring {
  return hasCannons ? { width: 1.3, gap: 0.34 } : { width: 1, gap: 0.14 };
}
