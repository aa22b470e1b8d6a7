// Tours the full screen at 80 × 24 in every language.
import { cannonsOf, unwrap } from "@tinderbox/engine";
import { dealRiddle, Run, SettingsStore, setLanguage } from "@tinderbox/engine/play";
import { openMatch, TestWorld } from "@tinderbox/engine/testing";
import stringWidth from "string-width";
import { beforeAll, describe, expect, test } from "vitest";
import { SPOKEN } from "../../../scripts/messages/wordings.mjs";
import { englishFinder } from "./english.ts";
import { dice, fireball, menu, show } from "./screen.tsx";
import { MIRRORS_AND_TANGLE, TURNS_AND_EMBERS } from "./twists.ts";

const TYPED_WORDS = ["enter", "esc", "pgup", "pgdn", "Ctrl-C", "help", "data"];

/** The largest board has this row twice, and may give one to a long message. */
const SPARE_ROW = [..."ABCDEFGHIJKL"].join("  ");

/** Each is opened and closed again. */
const HELP = ["?", "?"];

const page = (screen) => () => ({ screen });
const lesson = (id) => () => ({ screen: "lesson", id });
const opening = (request) => (run) => run.open(request);
const command = (line) => `:\u001b[200~${line}\n\u001b[201~`;

let englishIn = englishFinder("en");

function faultsOf(screen) {
  const text = screen.text();
  const english = englishIn(text, TYPED_WORDS);
  const cut = screen
    .cutTexts()
    .filter((each) => each.trim() !== SPARE_ROW || !text.includes(SPARE_ROW.slice(3)));
  const rows = text.split("\n").length;
  const wide = text.split("\n").filter((row) => stringWidth(row) > 80);
  return [...english, ...cut, ...wide].length > 0 || rows > 24 ? { english, cut, wide, rows, text } : null;
}

/** It polls, since a busy machine can still be part of the way through a step's keys. */
const inspect = (screen, step) =>
  expect.poll(() => faultsOf(screen), { message: `after ${JSON.stringify(step)}` }).toBeNull();

/** Inspects the first screen, and the one after each step's keys, which must change something. */
async function tour(open, steps, world) {
  const screen = await show(open, world);
  await expect.poll(() => screen.text().trim()).not.toBe("");
  await screen.settle();
  await inspect(screen, "opening");
  for (const step of steps.flat()) {
    const before = screen.text();
    screen.type(step);
    await screen.settle();
    await expect
      .poll(screen.text, { message: `${JSON.stringify(step)} changes\n${before}` })
      .not.toBe(before);
    await inspect(screen, step);
  }
  return screen;
}

const { posts: RIDDLE_POSTS } = unwrap(dealRiddle({ grade: "easy", seed: "7" }));
const MANY_CANNONS = cannonsOf(10).slice(0, 24).join(" ");
const TABLE = { game: "table", rounds: "1", rolls: "1 1,1 1,2 2,2 2", seed: "1" };
const DUEL = { game: "duel", level: "easy", seed: "ember" };

const TOURS = [
  ["the menu", menu, [HELP, ..."jjjjjllll", "j", "j", "j"]],
  ["Learn", page("learn"), [HELP]],
  ["the rules", page("rules"), [..."llllllllllllll"]],
  ["the settings", page("settings"), [..."\rjjjjj"]],
  ["erasing", page("settings"), [..."k\rxy\r"]],
  ["About", page("about"), []],
  ["opening a code", page("open"), ["0\r"]],
  ["an empty history", page("history"), []],
  ["empty statistics", page("stats"), []],
  ["the dice's form", page("dice"), [HELP, "p", "Zoë\r", ..."cnkkkkkkk"]],
  ["the duel's form", page("duel"), [HELP, ..."kkl"]],
  [
    "Fireball",
    fireball({ seed: "ember" }),
    [
      HELP,
      "l\r",
      "m",
      "jj\r",
      "c",
      "g",
      "n",
      "i",
      "y",
      "i",
      command("mark C3 D6 I7 I10"),
      command("0"),
      ".",
      ".",
    ],
  ],
  [
    "a win",
    fireball({ seed: "ember" }),
    [
      command("fire tb r5\nmark C3 D6 I7 I10"),
      "c",
      "y",
      HELP,
      "e",
      "c",
      "q",
      "v",
      HELP,
      ..."dlldil",
      "p",
      "l",
    ],
  ],
  [
    "the way in",
    fireball({ layout: "C1,F1,F6", size: "6" }),
    [command("fire r3 bd l2"), command("mark C1"), ..."iiii"],
  ],
  ["a hint and its proof", fireball({ layout: "D2", size: "6" }), [command("fire l1"), ..."iiitibao"]],
  [
    "the largest board",
    fireball({ size: "12", posts: "1-2", layout: "C3,H8" }),
    [
      command("fire top-B l12"),
      ..."iii",
      command("mark C5"),
      "c",
      "n",
      command("clear C5\nmark C3"),
      ..."cyvll",
    ],
  ],
  [
    "a long list of shots",
    fireball({ level: "expert", seed: "2" }),
    [command(`fire ${MANY_CANNONS}`), HELP, "g", "y"],
  ],
  ["a route", fireball({ layout: "C3", size: "12" }), ["l\r", ..."djhjh", HELP, "\r"]],
  ["Black Box", fireball({ rules: "black-box", seed: "2" }), ["\r", "g", "y"]],
  ["the tutorial", fireball({ tutorial: true, seed: "2" }), ["\r"]],
  ["the daily puzzle", opening({ game: "fireball", date: "today" }), ["\r", "i", "n", "o", "n", "g", "y"]],
  [
    "a riddle",
    opening({ game: "riddle", grade: "easy", seed: "7" }),
    [HELP, ..."iyii", command(`mark ${RIDDLE_POSTS.join(" ")}`), ..."vl"],
  ],
  ...Object.entries({
    "counts and embers": TURNS_AND_EMBERS,
    "mirrors and a tangle": MIRRORS_AND_TANGLE,
  }).map(([name, { code, posts }]) => [
    name,
    opening({ code }),
    [HELP, command("mark A1"), "w", "u", ..."iyii", command(`mark ${posts}`), ..."vl"],
  ]),
  ["the course's flights", lesson("straight-through"), [HELP, "\r", "n", "n"]],
  ["the course's examples", lesson("one-turn-1"), [..."nnnnn"]],
  ["a chapter's end", lesson("two-jobs-6"), [command("mark H1 A2 E3")]],
  ["the course's last boards", lesson("master-1"), [..."iin"]],
  ["Elimination", dice({ rolls: "3 4,6 6,5 5" }), [HELP, ..."ivvgyv", "q", "e"]],
  ["Shut the Box", dice({ rules: "shut-the-box", rolls: "4 5,4 5,3 4,2 6" }), [HELP, ..."i91872"]],
  ["the dice's lesson", page("dice-lesson"), [..."vs"]],
  [
    "a table",
    opening({ ...TABLE, players: ["Zoë", "Léa", "computer"] }),
    [HELP, ..."tistgn\rtstk", HELP, "v"],
  ],
  [
    "a duel of two people",
    opening({ ...DUEL, players: "Zoë,Léa" }),
    [
      HELP,
      "n",
      HELP,
      command("hide C3 F4 D7"),
      "n",
      "d",
      "n",
      HELP,
      "\r",
      "n",
      command("mark A1 A2 A3"),
      ..."cyngy",
      HELP,
      "1",
    ],
  ],
  [
    "a duel's refused layout",
    opening({ ...DUEL, level: "classic", players: "Zoë,computer" }),
    [command("hide A1 B2 A3 F6"), "d", "n", "m"],
  ],
  [
    "a duel with a computer",
    opening({ ...DUEL, level: "classic", players: "Zoë,computer" }),
    ["\r", "jj\rll\rkkkk\r", "c", "\r", "g", "y"],
  ],
];

describe.each(SPOKEN)("in $code", ({ code }) => {
  beforeAll(() => {
    englishIn = englishFinder(code);
    return setLanguage(code);
  });

  test.skipIf(code === "en")("the tour notices English", async () => {
    const screen = await show(() => ({ kind: "refusal", reason: "test", message: "Nothing translated" }));
    expect(faultsOf(screen).english).toEqual(["Nothing", "translated"]);
  });

  test("the tour notices a text that is cut", async () => {
    const screen = await show(() => ({ kind: "refusal", reason: "test", message: "ø" }));
    await screen.resize(80, 30);
    expect(screen.cutTexts()).not.toEqual([]);
  });

  test.each(TOURS)("%s", async (_, open, steps) => {
    await tour(open, steps);
  });

  test("a friend's puzzle, and one hidden back", async () => {
    // Only the device that shared the puzzle knows the reply for one.
    const world = new TestWorld();
    const { puzzleCode } = openMatch(new Run(world), { game: "fireball", size: "6", layout: "C3" }).share();
    const first = await tour(opening({ code: puzzleCode }), [
      command("fire l1 l2\nmark C3"),
      ..."cyb",
      HELP,
      "lj\r",
      ..."ec",
    ]);
    const [[reply]] = first.controls.copy.mock.calls;
    await tour(opening({ code: reply }), [command("fire l1\nmark B2"), ..."cyf"], world);
  });

  test("the menu and the records of someone who has played", async () => {
    const world = new TestWorld();
    await tour(fireball({ seed: "ember" }), [`${command("fire tb\nmark C3 D6 I7 I10")}cy`], world);
    await tour(opening({ game: "fireball", date: "today" }), ["\rgy"], world);
    await tour(dice({ seed: "ember" }), ["sgy"], world);
    await tour(fireball({ level: "hard" }), ["\r"], world);
    await tour(menu, ["j"], world);
    await tour(page("calendar"), [HELP, "h"], world);
    await tour(page("history"), [HELP, "j"], world);
    await tour(page("stats"), ["\u001b[6~"], world);
  });

  test("a table that shows the chances", async () => {
    const world = new TestWorld();
    await tour(
      (run) => {
        new SettingsStore(run.storage).change({ showsChances: true });
        return run.open({
          ...TABLE,
          rounds: "9",
          players: ["Zoë", "Léa", "Íñigo", "Åsa", "novice", "computer"],
        });
      },
      [..."tst\rt"],
      world,
    );
  });

  test("storage that fails", async () => {
    const world = new TestWorld();
    world.shelf.write = () => {
      throw new Error("ø");
    };
    await tour(fireball({}), ["\r"], world);
  });

  test("a window that is too small", async () => {
    const screen = await show(menu);
    await screen.resize(60, 20);
    await screen.sees("60 × 20");
    expect(englishIn(screen.text(), TYPED_WORDS)).toEqual([]);
  });
});

test("a help that is too long for the screen has parts", async () => {
  // The pseudo-language is 40% longer than English.
  englishIn = englishFinder("en-XA");
  await setLanguage("en-XA");
  const screen = await tour(fireball({ seed: "ember" }), ["?"]);
  expect(screen.text()).toContain("pgdn:");
  expect(screen.text()).not.toContain("■");
  screen.type("\u001b[6~");
  await screen.sees("■");
});
