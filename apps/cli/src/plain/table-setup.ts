import type { SetupField, TableSetup } from "@tinderbox/engine/play";
import {
  FIRST_SETUP,
  HOW_TO_PLAY,
  listOf,
  parseName,
  ROUND_COUNTS,
  SettingsStore,
  seatsOf,
  sitDown,
  splitNames,
  tableFields,
  tidy,
  withField,
} from "@tinderbox/engine/play";
import type { Destination } from "../destination.ts";
import { toGame, toOpening } from "../destination.ts";
import { inColumns } from "./columns.ts";
import type { PlainContext } from "./converse.ts";
import type { Prompter } from "./prompter.ts";

const NAMES_PROMPT = "Who plays? Put commas between the names, as in Red, Blue, computer:";

function choiceLines({ name, choices }: SetupField): string[] {
  if (name === "rounds") return [`A match has ${ROUND_COUNTS.min} to ${ROUND_COUNTS.max} rounds.`];
  return inColumns(choices.map(({ value, label }) => [`  ${value}`, label]));
}

async function changed(prompter: Prompter, setup: TableSetup, field: SetupField): Promise<TableSetup> {
  prompter.say(...choiceLines(field));
  const value = parseName(
    "The choice",
    await prompter.ask(`${field.label}?`),
    field.choices.map((choice) => choice.value),
  );
  if (value.ok) return withField(setup, field.name, value.value);
  prompter.say(value.message);
  return setup;
}

/** Null if the player leaves. */
export async function setUpTable({ prompter, run }: PlainContext): Promise<Destination | null> {
  const settings = new SettingsStore(run.storage);
  const unfinished = run.open({ game: "table" });
  if (unfinished.kind === "game" && (await prompter.confirm("Go on with your last match?")))
    return toGame(unfinished.match);
  let setup = settings.getSnapshot().table ?? FIRST_SETUP;
  prompter.say(HOW_TO_PLAY.table, HOW_TO_PLAY.seats);
  for (;;) {
    const fields = tableFields(setup);
    const labels = fields.map(({ label }) => tidy(label));
    prompter.say(
      `Players: ${seatsOf(setup.players)
        .map(({ name }, at) => `${at + 1} ${name}`)
        .join(", ")}.`,
      ...fields.map(
        ({ label, value, choices }) =>
          `${label}: ${choices.find((choice) => choice.value === value)?.label}.`,
      ),
    );
    const prompt = `Type Y to start or Q to quit, or one word to change it (${listOf(["players", ...labels], "or")}):`;
    const word = await prompter.choose(prompt, ["yes", "quit", "players"], ["start", ...labels]);
    const field = fields[labels.indexOf(word)];
    if (word === "quit") return null;
    if (word === "players") setup = { ...setup, players: splitNames(await prompter.ask(NAMES_PROMPT)) };
    else if (field !== undefined) setup = await changed(prompter, setup, field);
    else {
      const match = sitDown(run, settings, setup);
      if (match.kind !== "refusal") return toOpening(match);
      prompter.say(match.message);
    }
  }
}
