// Every message that states a fact about a board is checked against trying every layout.
//
// Each of the coach's parts has a file of its name in checks/. It exports `checks`, by message: each takes the
// message's values and a sample, and says whether the claim is true. It may export `samples`, to add rare pages.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { say } from "../../src/core/words.ts";
import { sceneOfPicture } from "../../src/play/games/fireball/board-scene.ts";
import { hintSamples } from "./samples.ts";

const CATALOGUE = new URL("../../../../messages/en/engine/", import.meta.url);

const files = Object.entries(import.meta.glob("./checks/*.ts", { eager: true })).map(([path, file]) => ({
  part: basename(path, ".ts"),
  ...file,
}));
const checks = new Map(
  files.flatMap(({ part, checks }) => Object.entries(checks).map(([id, check]) => [`${part}.${id}`, check])),
);
const messages = readdirSync(CATALOGUE).flatMap((file) => {
  const [part, entries] = [
    basename(file, ".json"),
    JSON.parse(readFileSync(new URL(file, CATALOGUE), "utf8")),
  ];
  return Object.keys(entries)
    .filter((id) => !id.startsWith("@"))
    .map((id) => ({ part, id: `${part}.${id}`, note: entries[`@${id}`]?.description ?? "" }));
});
const claims = messages.filter(({ note }) => note.startsWith("Claims: ")).map(({ id }) => id);

/** By id: each time that the message was said, and about what. */
const sayings = new Map();

/** The page's messages, and those of the key to its picture, which are judged by the `cells` that are drawn. */
function* sayingsOf(sample) {
  for (const message of sample.page.said ?? []) yield { message, sample };
  // A key claims something only about paths.
  if (!sample.page.picture?.paths.length) return;
  const { key, cells } = sceneOfPicture(sample.view, sample.page.picture);
  for (const { said } of key) yield { message: said, sample: { ...sample, cells } };
}

beforeAll(() => {
  for (const source of [hintSamples, ...files.flatMap(({ samples }) => samples ?? [])])
    for (const sample of source())
      for (const saying of sayingsOf(sample)) {
        const { id } = saying.message;
        if (!sayings.has(id)) sayings.set(id, []);
        sayings.get(id).push(saying);
      }
}, 600_000);

test("every message of the coach has a note that says what it claims, or that it claims nothing", () => {
  const parts = [...files.map(({ part }) => part), ...[...sayings.keys()].map((id) => id.split(".")[0])];
  const silent = messages.filter(
    ({ part, note }) => parts.includes(part) && !/^(Claims: |No claim\.)/.test(note),
  );
  expect(silent.map(({ id }) => id)).toEqual([]);
});

test("every claim has a check, and every check a claim", () => {
  expect([...checks.keys()].sort()).toEqual(claims.toSorted());
});

test.for(claims)("%s is said, and is always true", (id) => {
  expect(sayings.has(id), "No sample says it.").toBe(true);
  const untrue = sayings.get(id).find(({ message, sample }) => !checks.get(id)(message.values, sample));
  if (untrue === undefined) return;
  const { view, page } = untrue.sample;
  const { rules, size, postCount, shots, marks } = view;
  const where = JSON.stringify({ rules, size, postCount, shots, marks, picture: page.picture });
  expect.fail(`"${say(untrue.message)}" is false on the page "${page.text}" about ${where}`);
});
