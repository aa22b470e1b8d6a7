/** Whom a review is about, as the values of a message. Only the case "other" says the name. */
export interface Subject {
  readonly who: "you" | "other";
  readonly name: string;
}

export const YOU: Subject = { who: "you", name: "" };

export function subjectCalled(name: string): Subject {
  return { who: "other", name };
}
