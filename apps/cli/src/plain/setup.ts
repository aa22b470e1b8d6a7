import type { Company, OpenRequest, SeatsSetupController, SetupField } from "@tinderbox/engine/play";
import { DiceSetupController, DuelSetupController, punctuationWords } from "@tinderbox/engine/play";
import type { Destination } from "../destination.ts";
import { TYPED } from "../typed.ts";
import { plainWords } from "../words/plain.ts";
import { inColumns } from "./columns.ts";
import type { PlainContext } from "./converse.ts";
import type { Prompter } from "./prompter.ts";

function askForChoice(prompter: Prompter, { label, range, choices }: SetupField): Promise<string> {
  prompter.say(
    ...(range ? [range] : inColumns(choices.map((choice) => [`  ${choice.value}`, choice.label]))),
  );
  return prompter.ask(punctuationWords.question({ label }));
}

/** Shows the form and takes one change, or the start. False if the player leaves. */
async function fillIn(prompter: Prompter, form: SeatsSetupController, askForNames: string): Promise<boolean> {
  const { seats, fields, problem } = form.getSnapshot().scene;
  const machines = seats.filter(({ kind }) => kind !== "person").map(({ name }) => name);
  const words = fields.map(({ word }) => word);
  prompter.say(
    ...[problem ?? []].flat(),
    plainWords.players({
      seats: seats.map(({ name }, at) => `${at + 1} ${name}`).join(punctuationWords.comma()),
    }),
    ...fields.map(({ label, valueLabel }) =>
      punctuationWords.sentence({ text: punctuationWords.labelled({ label, text: valueLabel }) }),
    ),
    ...(machines.length > 0 ? [plainWords.computerSeats({ nameList: machines })] : []),
  );
  const prompt = plainWords.startOrChange({ ...TYPED, wordChoices: ["players", ...words] });
  const word = await prompter.choose(prompt, ["yes", "quit", "players"], ["start", ...words]);
  const field = fields.find((each) => each.word === word);
  if (word === "quit") return false;
  if (word === "players") form.dispatch({ kind: "name-seats", names: await prompter.ask(askForNames) });
  else if (field)
    form.dispatch({ kind: "choose", field: field.name, value: await askForChoice(prompter, field) });
  else form.dispatch({ kind: "start" });
  return true;
}

/** Null if the player leaves. */
async function setUp(
  { prompter, run }: PlainContext,
  form: SeatsSetupController,
  askForNames: string,
): Promise<Destination | null> {
  const { goOn, help } = form.getSnapshot().scene;
  let request: OpenRequest | undefined;
  form.onEvent((event) => {
    if (event.kind === "open") request = event.request;
  });
  if (goOn) prompter.say(punctuationWords.titled({ title: goOn.title, text: goOn.text }));
  if (goOn && (await prompter.confirm(plainWords.goOnWithIt()))) form.dispatch({ kind: "go-on" });
  else prompter.say(help.game, help.seats);
  while (request === undefined) if (!(await fillIn(prompter, form, askForNames))) return null;
  return run.open(request);
}

export function setUpDice(context: PlainContext, company: Company): Promise<Destination | null> {
  return setUp(
    context,
    new DiceSetupController(context, company),
    plainWords.whoPlaysDice({ computer: "computer" }),
  );
}

export function setUpDuel(context: PlainContext): Promise<Destination | null> {
  return setUp(context, new DuelSetupController(context), plainWords.whoPlaysDuel({ amateur: "amateur" }));
}
