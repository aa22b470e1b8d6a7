// The choices in a form that sets up a game under names.

import { seatsFormWords } from "../../words/seats-form.ts";

export interface SetupField {
  readonly name: keyof typeof FIELD_NAMES;
  readonly label: string;
  /** What a player types to change it. */
  readonly word: string;
  readonly value: string;
  readonly valueLabel: string;
  /** Says what the choices are, where they are too plain to list. */
  readonly range?: string;
  readonly choices: readonly { readonly value: string; readonly label: string; readonly detail?: string }[];
}

const FIELD_NAMES = {
  rounds: { label: seatsFormWords.rounds, word: "rounds" },
  rules: { label: seatsFormWords.rules, word: "game" },
  oneDie: { label: seatsFormWords.oneDie, word: "dice" },
  scoring: { label: seatsFormWords.scoring, word: "score" },
  opponent: { label: seatsFormWords.opponent, word: "against" },
  level: { label: seatsFormWords.level, word: "level" },
} as const;

export function fieldOf(name: SetupField["name"], value: string, choices: SetupField["choices"]): SetupField {
  const valueLabel = choices.find((choice) => choice.value === value)?.label ?? value;
  const { label, word } = FIELD_NAMES[name];
  return { name, label: label(), word, value, valueLabel, choices };
}
