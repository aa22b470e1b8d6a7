/** Whom a review is about, in the forms that its sentences need. */
export interface Seeker {
  readonly who: string;
  readonly whose: string;
  readonly was: string;
}

export const YOU: Seeker = { who: "you", whose: "your", was: "were" };

export function seekerCalled(name: string): Seeker {
  return { who: name, whose: `${name}'s`, was: "was" };
}
