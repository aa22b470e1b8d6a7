import {
  FIRST_SETUP,
  HOW_TO_PLAY,
  listOf,
  parseName,
  SettingsStore,
  seatsOf,
  sitDown,
  splitNames,
  tableFields,
  tidy,
  unfinishedTable,
  withField,
} from "@tinderbox/engine/play";
import type { Destination } from "../destination.ts";
import { toGame } from "../destination.ts";
import type { PlainContext } from "./converse.ts";

/** Null if the player leaves. */
export async function setUpTable({ prompter, run }: PlainContext): Promise<Destination | null> {
  const settings = new SettingsStore(run.storage);
  const unfinished = unfinishedTable(run.matches);
  if (unfinished !== null && (await prompter.confirm("Go on with your last match?")))
    return toGame(unfinished);
  let setup = settings.getSnapshot().table ?? FIRST_SETUP;
  prompter.say(HOW_TO_PLAY.table, HOW_TO_PLAY.seats);
  for (;;) {
    const fields = tableFields(setup);
    prompter.say(
      `Players: ${listOf(seatsOf(setup.players).map(({ name }) => name))}.`,
      ...fields.map(({ label, value }) => `${label}: ${value}.`),
    );
    const labels = fields.map(({ label }) => tidy(label));
    const word = await prompter.choose(
      `Start (Y=yes, Q=quit), or change ${listOf(["players", ...labels], "or")}?`,
      ["yes", "quit", "players"],
      ["start", ...labels],
    );
    const field = fields[labels.indexOf(word)];
    if (word === "quit") return null;
    if (word === "players") {
      setup = {
        ...setup,
        players: splitNames(
          await prompter.ask("Who plays (names with commas between, such as Red, Blue, computer)?"),
        ),
      };
    } else if (field !== undefined) {
      const values = field.choices.map(({ value }) => value);
      const value = parseName(
        field.label,
        await prompter.ask(`${field.label} (${listOf(values, "or")})?`),
        values,
      );
      if (value.ok) setup = withField(setup, field.name, value.value);
      else prompter.say(value.message);
    } else {
      const match = sitDown(run.matches, settings, setup);
      if (match.ok) return toGame(match.value);
      prompter.say(match.message);
    }
  }
}
