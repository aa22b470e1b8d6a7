/** Whom a review is about, in the forms that its sentences need. */
export interface Subject {
  readonly who: string;
  readonly whose: string;
  readonly was: string;
}

export const YOU: Subject = { who: "you", whose: "your", was: "were" };

export function subjectCalled(name: string): Subject {
  return { who: name, whose: `${name}'s`, was: "was" };
}
