// The choices in a form that sets up a game under names.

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
  rounds: { label: "Rounds", word: "rounds" },
  rules: { label: "Game", word: "game" },
  oneDie: { label: "Dice", word: "dice" },
  scoring: { label: "Score", word: "score" },
  opponent: { label: "Against", word: "against" },
  level: { label: "Level", word: "level" },
} as const;

export function fieldOf(name: SetupField["name"], value: string, choices: SetupField["choices"]): SetupField {
  const valueLabel = choices.find((choice) => choice.value === value)?.label ?? value;
  return { name, ...FIELD_NAMES[name], value, valueLabel, choices };
}
