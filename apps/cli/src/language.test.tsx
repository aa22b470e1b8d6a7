import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { currentLanguage, setLanguage } from "@tinderbox/engine/play";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { BUILT_COMMAND, scratchFolder, tinderbox } from "../test/command.ts";
import { show } from "../test/screen.tsx";
import { createCoach } from "./commands/launch.ts";
import { toAscii } from "./terminal/ascii.ts";

afterEach(() => setLanguage("en"));

const stream = (isTTY) => Object.assign(new PassThrough(), { isTTY });

async function spoken(env, { setting, args = "", isTyped = true, isShown = true } = {}) {
  const home = scratchFolder();
  if (setting) writeFileSync(join(home, "settings.json"), JSON.stringify({ language: setting }));
  const io = { stdin: stream(isTyped), stdout: stream(isShown), env: { TINDERBOX_HOME: home, ...env } };
  await tinderbox(`--version ${args}`, "", io);
  return currentLanguage();
}

const GERMAN = { LANG: "de_AT.UTF-8" };

test.each([
  [GERMAN, {}, "de"],
  [{ ...GERMAN, LC_MESSAGES: "es_MX.UTF-8" }, {}, "es"],
  [{ ...GERMAN, LC_MESSAGES: "es_MX.UTF-8", LC_ALL: "ja_JP.UTF-8" }, {}, "ja"],
  [{ ...GERMAN, LANGUAGE: "fi:zh_CN:es" }, {}, "zh"],
  [{ LANG: "C.UTF-8", LANGUAGE: "de" }, {}, "en"],
  [{ LANG: "fi_FI.UTF-8" }, {}, "en"],
  [GERMAN, { setting: "ja" }, "ja"],
  [GERMAN, { setting: "ja", args: "--lang es" }, "es"],
  [GERMAN, { setting: "ja", isTyped: false }, "en"],
  [GERMAN, { setting: "ja", isShown: false }, "en"],
  [{ LANG: "de_DE.ISO-8859-1" }, { setting: "ja" }, "en"],
  [{ LANG: "C" }, { args: "--lang=zh", isShown: false }, "zh"],
])("with %j and %j it speaks %s", async (env, how, language) => {
  expect(await spoken(env, how)).toBe(language);
});

test.each([
  "--lang en-XA fireball trace -h",
  "fireball --lang=en-XA trace -h",
  "fireball trace -h --lang en-XA",
])("%s gives help in that language", async (args) => {
  const { status, out } = await tinderbox(args);
  expect(status).toBe(0);
  expect(out).toContain("--lang");
  expect(out).not.toMatch(/Usage|Options/);
});

test("a usage error is in the language that is named after it", async () => {
  const { status, err } = await tinderbox("fireball --levle hard --lang en-XA");
  expect(status).toBe(1);
  expect(err).toContain("--levle");
  expect(err).not.toMatch(/error|unknown|mean/);
});

test.each([
  ["stats --lang klingon", /en \(English\).*de \(Deutsch\).*"klingon"/],
  ["stats --lang", /--lang.*missing/],
])("%s is refused", async (args, words) => {
  expect(await tinderbox(args)).toMatchObject({ status: 1, out: "", err: expect.stringMatching(words) });
});

test("another option's value is not taken for --lang", async () => {
  const { out } = await tinderbox("fireball generate --seed --lang --json");
  expect(out).toBe((await tinderbox("fireball generate --seed=--lang --json")).out);
  expect(out).toContain("layout");
});

test.each([
  "fireball trace --layout F4",
  "fireball generate --seed ember",
  "fireball solve --size 6 --posts 1 --shot left-3=top-C",
  "fireball explain --size 6 --posts 1 --shot left-3=top-C",
  "elimination odds --roll 3,4",
  "stats",
])("%s prints the same JSON in every language", async (args) => {
  const home = scratchFolder();
  await tinderbox("fireball --seed ember", "fire top-A\ngive up\n", { home });
  const english = await tinderbox(`${args} --json`, "", { home });
  expect(english.status).toBe(0);
  for (const code of ["en-XA", "ja"])
    expect((await tinderbox(`${args} --json --lang ${code}`, "", { home })).out).toBe(english.out);
});

test("without UTF-8, another language keeps its letters", async () => {
  await setLanguage("ja");
  expect(toAscii("│ größer 柱")).toBe("| größer 柱");
});

test("Settings changes the language at once, and keeps the choice", async () => {
  const languageFor = (setting) => (setting === "system" ? "en" : setting);
  const screen = await show(() => ({ screen: "settings" }), undefined, { languageFor });
  screen.type("kk\r");
  await screen.sees("Follow the system English Español Deutsch 日本語");
  screen.type("jjj\r");
  await expect.poll(currentLanguage).toBe("de");
  await screen.settle();
  expect(screen.text()).toContain("Deutsch");
  expect(screen.text()).not.toContain("Español");
  expect(JSON.parse(screen.world.shelf.read("settings")).language).toBe("de");
});

test("a worker that has spoken English answers in the new language", async () => {
  const coach = createCoach(dirname(BUILT_COMMAND));
  onTestFinished(() => coach.close());
  const refusal = () =>
    new Promise((resolve) =>
      coach.ask({ name: "par", view: { isOver: false } }, ({ answer }) => resolve(answer.message)),
    );
  const english = await refusal();
  await setLanguage("en-XA");
  expect(await refusal()).not.toBe(english);
  await setLanguage("en");
  expect(await refusal()).toBe(english);
});
