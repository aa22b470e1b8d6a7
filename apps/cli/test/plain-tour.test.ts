// Tours the commands and plain mode in every language but English. The pseudo-language, with no plain word, is the strictest.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@tinderbox/engine";
import { dealRiddle, sharingOfLayout } from "@tinderbox/engine/play";
import { describe, expect, test } from "vitest";
import { SPOKEN } from "../../../scripts/messages/wordings.mjs";
import { TYPED } from "../src/typed.ts";
import { scratchFolder, tinderbox } from "./command.ts";
import { englishFinder } from "./english.ts";
import { MIRRORS_AND_TANGLE, TURNS_AND_EMBERS } from "./twists.ts";

const split = (words) => words.split(/\s+/);

const COMMANDS = split(
  "tinderbox fireball elimination table duel riddle daily calendar learn open web history stats export import trace generate solve explain odds help",
);
const OPTION_VALUES =
  split(`easy classic medium hard expert fog black-box shut-the-box shut-the-box-10 shut-the-box-12 one-turn-1 sum digits never high-down low-total count
  mirrors turns tangle embers novice amateur computer today back hit Ctrl-C`);
const TYPED_WORDS = [
  ...Object.values(TYPED),
  ...OPTION_VALUES,
  ...COMMANDS,
  ...SPOKEN.map(({ code }) => code),
  ...split(
    "npm run build Red top bottom left right maybes game score against clear all lane fair give up players rules rounds level scoring one-die top-A",
  ),
];

describe.each([...SPOKEN.map(({ code }) => code).filter((code) => code !== "en"), "en-XA"])(
  "in %s",
  (code) => {
    const englishIn = englishFinder(code);

    /** Leaves out what was typed, and lines of the help that are whole commands. */
    async function expectNoEnglish(args, lines = [], home = scratchFolder()) {
      const { out, err } = await tinderbox(
        [`--lang=${code}`, ...(typeof args === "string" ? args.split(" ").filter(Boolean) : args)],
        lines.map((line) => `${line}\n`).join(""),
        {
          home,
        },
      );
      const said = (out + err).replaceAll(home, "").replace(/^ {2}tinderbox .*/gm, "");
      expect(said).not.toBe("");
      // The menus' second column is what can be typed.
      const english = englishIn(said.replace(/^\d+ +[a-z-]+ {2}/gm, ""), [
        ...TYPED_WORDS,
        ...lines.flatMap(split),
        ...split([args].flat().join(" ")),
      ]);
      expect
        .soft(
          english,
          english
            .map((word) => `${word}: ${said.split("\n").find((line) => line.includes(word))}`)
            .join("\n"),
        )
        .toEqual([]);
    }

    test.each([
      "",
      ...COMMANDS.slice(1, 15),
      "fireball trace",
      "fireball generate",
      "fireball solve",
      "fireball explain",
      "riddle generate",
      "elimination odds",
    ])("the help of tinderbox %s", async (command) => {
      await expectNoEnglish(`${command} --help`);
    });

    test.each([
      "fierball",
      "fireball zzz",
      "fireball --levle hard",
      "fireball --zzz",
      "fireball --level",
      "fireball --level zzz",
      "fireball --posts 101",
      "fireball --layout C3,C3",
      "fireball trace",
      "fireball trace --layout C3 Z",
      "fireball solve zzz",
      "fireball solve zzz --size 6",
      "fireball solve --shot Z",
      "daily zzz",
      "daily --date zzz",
      "riddle --grade zzz",
      "open",
      "open zzz",
      "learn zzz",
      "history zzz",
      "import zzz",
      "web --port 70000",
      "web --no-open",
      "elimination --rolls 7,1",
      "elimination --players Zoë,Zoë",
      "elimination odds --tiles 13",
      "duel --players Zoë",
    ])("the error of tinderbox %s", async (args) => {
      await expectNoEnglish(args);
    });

    test.each([
      "fireball trace --layout C3 left-2 top-C",
      "fireball generate --level easy --seed 7",
      "fireball solve --size 6 --posts 1 --shot left-3=top-C --fair",
      "fireball explain --size 6 --posts 1 --shot left-3=top-C",
      "fireball explain --size 6 --posts 1 --shot left-3=top-C --steps",
      "riddle generate --grade easy --seed 7",
      "elimination odds --roll 3,4 --beat 20",
    ])("the answer of tinderbox %s", async (args) => {
      await expectNoEnglish(args);
    });

    const { posts: RIDDLE_POSTS } = unwrap(dealRiddle({ grade: "easy", seed: "7" }));
    const { puzzleCode } = sharingOfLayout({ rules: "fireball", size: 6, posts: ["C3"] }, null);

    test.each([
      [
        "fireball --size 6 --layout D2",
        "help;board;fier;fire l1;fire l1;hint;hint;hint;prove;details;apply;try l2;odds;paths;pause;undo;mark A2;check;n;clear all;mark D2;check;y;review;solution;proof;share",
      ],
      ["fireball --level easy --seed 7", "fire l1;hint;n;give up;y;review"],
      ["riddle --grade easy --seed 7", `hint;y;hint;hint;mark ${RIDDLE_POSTS.join(" ")};solution;share`],
      [`open ${puzzleCode}`, "fire l1;mark C3;check;y;hide;hide B2"],
      [`open ${TURNS_AND_EMBERS.code}`, `rule;hint;hint;mark ${TURNS_AND_EMBERS.posts};solution`],
      [`open ${MIRRORS_AND_TANGLE.code}`, "mark G4;mark A1;board;paths;give up;board"],
      ["learn", "1;fire l1;next;next"],
      ["learn one-turn-1", "next;next;next;hint;next"],
      ["elimination --rolls 3,4,6,6,6,6", "help;hint;v;v;undo;v;s;hint;q;review;share;help;n"],
      ["elimination --rules shut-the-box --seed 1", "13;hint;y;q;n"],
      [
        "elimination --players Zoë,computer --rounds 1 --seed 1",
        "help;t;hint;y;s;scores;t;zzz;end;y;review;share;help;n",
      ],
      [
        "duel --players Zoë,Léa --level easy --seed 1",
        "help;hide C3;hide C3 F4 D7;hide;fire l1;board;other;mark A1 A2 A3;check;y;give up;y;review Zoë;share",
      ],
      ["duel --players Zoë,computer --level easy --seed 1", "hide;fire l1;other"],
      [
        "--plain",
        "zzz;rules;about;dice-lesson;q;n;dice;players;Zoë,novice;rules;shut-the-box;q;duel;level;easy;q;open;zzz",
      ],
    ])("tinderbox %s is played", async (args, lines) => {
      await expectNoEnglish(args, lines.split(";"));
    });

    test("the records of someone who has played", async () => {
      const home = scratchFolder();
      const file = join(home, "ø");
      await expectNoEnglish("fireball --level easy --seed 7", ["fire l1", "give up", "y"], home);
      await expectNoEnglish("daily", ["fire l1"], home);
      await expectNoEnglish("elimination --seed 1", ["s", "q", "n"], home);
      await expectNoEnglish("--plain", ["stats", "history", "q", "calendar", "zzz", "q"], home);
      await tinderbox(["export", file], "", { home });
      for (const command of ["export", "import"]) await expectNoEnglish([command, file], [], home);
      writeFileSync(file, "ø");
      await expectNoEnglish(["import", file], [], home);
    });
  },
);
