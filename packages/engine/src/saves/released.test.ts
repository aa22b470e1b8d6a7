// The files in test/released were written by released versions. Never change them; add a folder.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  exported,
  imported,
  newRun,
  openCode,
  openDaily,
  openSaved,
  otherDevice,
  RESUME,
} from "../../test/games.ts";
import { describeWinner } from "../dice/table/wording.ts";
import { coachShots } from "../fireball/hints/par.ts";
import { Meter } from "../fireball/solver/meter.ts";
import { pointsOf } from "../fireball/view.ts";
import { entriesWithPars } from "../play/session/pars.ts";
import { SettingsStore } from "../play/settings.ts";
import { describeGame } from "../progress/history.ts";

const released = (name, version = "v1") =>
  readFileSync(new URL(`../../test/released/${version}/${name}`, import.meta.url), "utf8");

const UNFINISHED = {
  shotsLeft: 99,
  shots: [{ cannon: "top-B", result: "left-2" }],
  marks: { post: ["C3"], empty: [] },
};

function expectTheFourGames({ run, fireball, statistics }) {
  const lines = run.saves
    .collect()
    .games.map(describeGame)
    .map(({ title, outcome, tags }) => [title, outcome, ...tags].join("; "));
  expect(lines).toEqual([
    "Fireball, 10 × 10 with 4 posts; In progress, 1 shot; assisted",
    "Black Box, 8 × 8 with 1 post; Not solved after 1 shot, score 6; practice",
    "Shut the Box; Score 19; practice; assisted",
    expect.stringMatching(/^Daily 2027-01-15; Solved in 1 shot, par \d+, gold medal$/),
  ]);
  expect(fireball(RESUME).store.getSnapshot()).toMatchObject({ view: UNFINISHED, canRedo: true });
  expect([openDaily(run).store.view.ending, statistics().dailies[0].current]).toEqual(["solved", 1]);
}

test("version 1 storage opens", () => {
  const session = newRun();
  for (const [key, text] of Object.entries(JSON.parse(released("shelf.json"))))
    session.world.shelf.write(key, text);
  expectTheFourGames(session);
  expect(new SettingsStore(session.run.storage).getSnapshot()).toMatchObject({
    theme: "dark",
    bell: true,
  });
  expect(newRun(session.world).run.course.getSnapshot()).toEqual(["head-on"]);
});

test("an answer that version 1 had shown outside any game is still known", () => {
  const { world, fireball } = newRun();
  world.shelf.write("puzzles/ucrlwfhb5dhy", '{"id":"","revealed":true}');
  expect(fireball({ seed: "ember" }).standing).toBe("seen-answer");
  expect(world.shelf.list("puzzles")).toEqual([]);
});

test("a daily that version 1 stored as assisted adds to the streak", () => {
  const session = newRun();
  imported(session, released("export.json").replace('["top-A",', '["assist","top-A",'));
  expect(session.statistics().dailies[0].current).toBe(1);
});

test("a version 1 export opens", () => {
  const session = newRun();
  imported(session, released("export.json"));
  expectTheFourGames(session);
});

test("version 1 codes open", () => {
  const codes = JSON.parse(released("codes.json"));
  const open = (name) => openCode(newRun().run, codes[name]).store;
  expect(open("puzzle").play({ kind: "give-up" }).value.revealed.posts).toEqual(["C3", "D6", "I7", "I10"]);
  expect(open("game").getSnapshot()).toMatchObject({ view: UNFINISHED, isAssisted: true });
  expect(open("dice").view.board.standing).toEqual([1, 3, 4, 5, 6]);
});

const VERSION_2_GAMES = [
  "Elimination at a table; Winner: Zoë, with a score of 74",
  "Fireball, classic; Solved in 1 shot, par 4, gold medal",
  "Riddle, easy; In progress, 0 of 3 posts marked",
  "Shut the Box (always two dice, count the tiles); Score 9",
];
const outcomesIn = ({ run }) =>
  run.saves
    .collect()
    .games.map(describeGame)
    .map(({ title, outcome }) => `${title}; ${outcome}`)
    .sort();

test("version 2 storage opens", () => {
  const session = newRun();
  for (const [key, text] of Object.entries(JSON.parse(released("shelf.json", "v2"))))
    session.world.shelf.write(key, text);
  expect(outcomesIn(session)).toEqual(VERSION_2_GAMES);
  expect(newRun(session.world).run.course.getSnapshot()).toEqual(["one-turn-1"]);
});

test("a version 2 export opens", () => {
  const session = newRun();
  imported(session, released("export.json", "v2"));
  expect(outcomesIn(session)).toEqual(VERSION_2_GAMES);
  expect(session.run.course.getSnapshot()).toEqual(["one-turn-1"]);
});

test("version 2 codes open", () => {
  const codes = JSON.parse(released("codes.json", "v2"));
  const open = (name) => openCode(newRun().run, codes[name]);
  expect(open("result").contest.text).toContain("Solved in 1 shot, gold medal");
  expect(open("riddle").store.view).toMatchObject({ grade: "easy", marks: { maybe: ["B2"] } });
  expect(open("dice").store.view.rules).toMatchObject({ oneDie: "never", scoring: "count" });
  expect(describeWinner(open("table").store.view)).toMatch(/^Winner: Zoë/);
});

test("the player's own result in a version 2 code is not taken for a friend's", () => {
  const session = newRun();
  imported(session, released("export.json", "v2"));
  const { result } = JSON.parse(released("codes.json", "v2"));
  expect(openCode(session.run, result)).toMatchObject({ isOver: true, friends: [] });
});

test("a Black Box par that version 1 kept in shots is worked out again in points", () => {
  const session = newRun();
  // The sample is a tutorial, which has no par.
  const real = released("export.json").replace("tutorial F4", "F4");
  imported(session, real.replace('"daily":null,"par":null', '"daily":null,"par":48'));
  entriesWithPars(session.run.matches);
  const { par, view } = session.run.saves.collect().games.find((game) => game.view.rules === "black-box");
  expect(par).toBe(pointsOf(coachShots(view.revealed, Meter.for(view))));
});

test.each([
  [
    "storage",
    ({ world }) => {
      for (const [key, text] of Object.entries(JSON.parse(released("shelf.json", "v3"))))
        world.shelf.write(key, text);
    },
  ],
  ["export", (session) => imported(session, released("export.json", "v3"))],
])("version 3's %s opens", (_, load) => {
  const session = newRun();
  load(session);
  const { run, fireball } = newRun(session.world);
  expect(outcomesIn(session)).toEqual([
    "Daily 2027-01-15; Solved in 1 shot, gold medal",
    "Riddle, easy; In progress, 0 of 3 posts marked",
  ]);
  expect(openDaily(run)).toMatchObject({ seconds: 61, contest: { text: "It is a tie." } });
  expect(fireball({ seed: "ember" }).standing).toBe("seen-answer");
  expect([run.course.getSnapshot(), run.boards.read("one-turn-2")]).toEqual([["one-turn-1"], ["post A1"]]);
});

test("a version 3 code opens", () => {
  const { result } = JSON.parse(released("codes.json", "v3"));
  expect(openCode(newRun().run, result).friends).toMatchObject([{ isWin: true, figure: 1, seconds: 95 }]);
});

test("version 2's index gives way to one that knows a riddle by its shots", () => {
  const { run, world } = newRun();
  for (const [key, text] of Object.entries(JSON.parse(released("shelf.json", "v2"))))
    world.shelf.write(key, text);
  const { identity, record } = run.saves.load("y76nkgf3xoko").value;
  expect(run.saves.copiesOf(identity)).toMatchObject([{ record }]);
  expect(run.saves.copiesOf("6 B2 B3 D4")).toEqual([]);
});

describe("version 3's duels, fog and replies", () => {
  const sample = (name) => released(`duel-and-fog-${name}.json`, "v3");
  const codes = JSON.parse(sample("codes"));
  const postsOf = ({ store }) => store.play({ kind: "give-up" }).value.revealed.posts.join(" ");
  const FOG_POSTS = "B2 H3 J3 C7 I9 C10";
  const FINISHED_DUEL = {
    ending: { winner: 1 },
    seekers: [
      { board: { marks: { post: ["B2"] }, revealed: { posts: ["B2", "G3", "E6"] } }, turns: 2 },
      { board: { revealed: { posts: ["C3", "F4", "D7"] } }, wrongAnswers: [["C3", "F4", "G7"]] },
    ],
  };

  function stored() {
    const { world } = otherDevice();
    for (const [key, text] of Object.entries(JSON.parse(sample("shelf")))) world.shelf.write(key, text);
    return newRun(world);
  }

  function fromExport() {
    const session = otherDevice();
    imported(session, sample("export"));
    return session;
  }

  test.each([
    ["storage", stored],
    ["an export", fromExport],
  ])("open whole from %s", (_, load) => {
    const session = load();
    const { run, fireball } = session;
    expect(outcomesIn(session)).toEqual([
      "Black Box, 6 × 6 with 2 to 5 posts; Solved in 1 shot, score 1",
      "Duel against the amateur; In progress between Amateur and Red, fog",
      "Duel between two people; Winner: Blue, against Red, easy",
      "Fireball, classic; Solved in 1 shot, gold medal",
      "Fireball, fog; In progress, 1 shot",
    ]);
    const { games, friends } = JSON.parse(sample("export"));
    expect(JSON.parse(exported(session))).toMatchObject({ games, friends });
    expect(openSaved(run, "oam1ietcwg9d").store.view).toMatchObject(FINISHED_DUEL);
    expect(openSaved(run, "p5vbrw54ceom").store.view).toMatchObject({
      up: 1,
      ownPosts: ["I2", "B4", "E7", "D9"],
    });
    expect(openSaved(run, "7h82r3lqxxo8").contest.text).toMatch(/^You win this exchange/);
    expect(openCode(run, codes.ownReply).contest).toBeNull();
    expect(postsOf(fireball({ level: "fog", ...RESUME }))).toBe(FOG_POSTS);
  });

  test("keep the last duel's set-up", () => {
    const { duel } = new SettingsStore(stored().run.storage).getSnapshot();
    expect(duel).toEqual({ players: ["Red", "Blue"], level: "easy" });
  });

  test("open from a padded code, with a result or without", () => {
    const fog = openCode(newRun().run, codes.fog);
    expect(fog.store.view.postCount).toEqual({ min: 3, max: 6, weights: [3, 5, 10, 4] });
    expect(postsOf(fog)).toBe(FOG_POSTS);
    const range = openCode(newRun().run, codes.range);
    expect(range.store.view.postCount).toEqual({ min: 2, max: 5, weights: [1, 1, 1, 1] });
    expect(range.friends).toMatchObject([{ isWin: true, figure: 1 }]);
    expect(postsOf(range)).toBe("A4 B4 A6");
  });

  test("open from a duel's code", () => {
    expect(openCode(newRun().run, codes.duel).store.view).toMatchObject(FINISHED_DUEL);
  });

  test("open from a reply's code", () => {
    const match = openCode(newRun().run, codes.reply);
    expect(match.contest.reminder).toBe("Your friend solved your puzzle in 2 shots.");
    expect(postsOf(match)).toBe("C3 H4 F7 B9");
  });
});
