import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, describe, test } from "node:test";
import { pseudoOf, readCatalogue, valuesOf } from "./catalogue.mjs";
import { checkFile, checkSource } from "./prose.mjs";

const scratch = mkdtempSync(join(tmpdir(), "tinderbox-messages-"));
after(() => rmSync(scratch, { recursive: true }));

function projectWith(files) {
  const root = mkdtempSync(join(scratch, "project-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return root;
}

describe("a catalogue", () => {
  const problemsOf = (german) =>
    readCatalogue(
      projectWith({
        "languages.json": { en: {}, de: {} },
        "en/engine/status.json": { left: "{count, plural, one {# shot} other {# shots}} left" },
        "de/engine/status.json": german,
      }),
    ).problems;

  test("may use a number in its own way", () => {
    assert.deepEqual(problemsOf({ left: "Schüsse: {count, number}" }), []);
  });

  for (const [fault, left, problem] of [
    ["a missing value", "Schüsse", "the value {count} is missing"],
    ["a spare value", "{count, number} {name}", "the value {name} is spare"],
    ["a mistyped value", "{count}", "the value {count} must be number, not string"],
    ["no last case", "{count, plural, one {#}}", '{count} has no case "other"'],
  ])
    test(`with ${fault} is refused by the message's name`, () => {
      assert.deepEqual(problemsOf({ left }), [`messages/de/engine/status.json, message "left": ${problem}`]);
    });

  test("that lacks a message says it in English, and fails the check", () => {
    const root = projectWith({
      "messages/languages.json": { en: {}, de: {} },
      "messages/en/web/home.json": { title: "Home" },
      "packages/engine/src/a.ts": "",
      "apps/cli/src/a.ts": "",
      "apps/web/src/a.ts": "const title = () => homeWords.title();",
    });
    const { parts, problems } = readCatalogue(join(root, "messages"));
    assert.deepEqual([parts[0].texts.de, problems], [{ title: "Home" }, []]);
    assert.deepEqual(checkSource(root), [
      'messages/de/web/home.json, message "title": the message is missing',
    ]);
  });

  test("may leave out a number that English only uses for its grammar", () => {
    const root = projectWith({
      "languages.json": { en: {}, ja: {} },
      "en/engine/status.json": { found: "{count, plural, one {A post} other {Posts}} on {cells}" },
      "ja/engine/status.json": { found: "{cells}に杭" },
    });
    assert.deepEqual(readCatalogue(root).problems, []);
  });

  test("with a message that English lacks is refused", () => {
    assert.match(problemsOf({ left: "{count, number}", right: "Ja" })[0], /"right": English has no such/);
  });
});

test("a value's use or name gives its type", () => {
  assert.deepEqual(valuesOf("{name} {newPosts} {cannon} {isWon, select, true {!} other {.}} {par, number}"), {
    name: "string",
    newPosts: "readonly Cell[]",
    cannon: "Cannon",
    isWon: "boolean",
    par: "number",
  });
});

describe("the pseudo-language", () => {
  test("leaves no plain letter, and is 40% longer", () => {
    const english = "Fire cannons into the board, and find the posts";
    assert.doesNotMatch(pseudoOf(english), /[a-z]/i);
    assert.equal(pseudoOf(english).length, Math.round(1.4 * english.length));
  });

  test("keeps values and cases", () => {
    assert.equal(pseudoOf("{n, plural, other {# at {cell}}}"), "{n, plural, other {# áťť {cell}}}");
  });
});

describe("the check for prose", () => {
  // biome-ignore-start lint/suspicious/noTemplateCurlyInString: these are lines of source
  for (const source of [
    'tell("That cannon has been fired.")',
    "tell(`${count} shots`)",
    'tell(", and")',
    'tell("Undo")',
    'const key = { label: isOver ? "exit" : name }',
    "const link = <a>more</a>",
    'const icon = <svg aria-label="cup" />',
    "const TITLE = homeWords.title()",
  ])
    test(`refuses ${source}`, () => assert.equal(checkFile("a.tsx", source).problems.length, 1));

  for (const source of [
    'play({ kind: "give-up" })',
    'throw new Error("This is a bug.")',
    'const box = <p className="card is-open">{homeWords.title}</p>',
    'key === "ArrowUp"',
    "// Not prose: a seed.\nnew Random(`duel ${seed}`)",
    "const title = () => homeWords.title()",
  ])
    test(`allows ${source}`, () => assert.deepEqual(checkFile("a.tsx", source).problems, []));
  // biome-ignore-end lint/suspicious/noTemplateCurlyInString: these are lines of source

  test("refuses a message that nothing says", () => {
    const root = projectWith({
      "messages/languages.json": { en: {} },
      "messages/en/web/home-page.json": { title: "Home", old: "Start" },
      "packages/engine/src/a.ts": "",
      "apps/cli/src/a.ts": "",
      "apps/web/src/a.ts": "const title = () => homePageWords.title();",
    });
    assert.deepEqual(checkSource(root), ['messages/en/web/home-page.json: nothing says the message "old".']);
  });
});
