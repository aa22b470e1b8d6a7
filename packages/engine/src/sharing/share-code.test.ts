import fc from "fast-check";
import { expect, test } from "vitest";
import { newRun, openCode } from "../../test/games.ts";
import { damage, playedGames } from "../../test/played.ts";
import { andThen } from "../core/result.ts";
import { GAMES } from "../play/games.ts";
import { LONGEST_CODE, sealCode } from "./code-bytes.ts";
import { findCodes } from "./find-codes.ts";
import { readCode, writeCode } from "./share-code.ts";

const shared = (puzzle, log = []) => ({
  game: "fireball",
  puzzle,
  log,
  isPractice: false,
  daily: null,
  rival: null,
});
const CLASSIC = shared("fireball 10 18 fair C3 D6 I7 I10");
const write = (game) => writeCode(GAMES, game);
const read = (text) => andThen(findCodes(text), ([first]) => readCode(GAMES, first));
const code = write(CLASSIC).value;

test("a code carries a date, a result to beat, and words that are in no list", () => {
  const rival = {
    isWin: true,
    figure: 123_456_789,
    hints: 2,
    isCounted: false,
    story: "0120031",
    tag: 70_000,
    seconds: 95,
  };
  const game = { ...shared("fireball 10 999 @Zo%C3%AB 007", ["maybe A1"]), daily: "2027-03-14", rival };
  expect(read(write(game).value).value).toEqual(game);
});

test("any game opens from its code as it stood, and assisted if it was", () => {
  fc.assert(
    fc.property(playedGames, ({ match }) => {
      const { gameCode, puzzleCode } = match.share();
      const { view, isAssisted } = match.store.getSnapshot();
      fc.pre(gameCode !== null);
      expect(openCode(newRun().run, gameCode).store.getSnapshot()).toMatchObject({ view, isAssisted });
      expect(openCode(newRun().run, puzzleCode).store.view).toMatchObject({
        rules: view.rules,
        isOver: false,
      });
    }),
  );
});

test("a cut or altered code says so", () => {
  fc.assert(
    fc.property(
      playedGames,
      fc.noBias(fc.nat()),
      fc.constantFrom(..."0123456789ABCDEFGHJKMNPQRSTVWXYZ"),
      ({ match }, pick, character) => {
        const whole = match.share().gameCode ?? match.share().puzzleCode;
        const damaged = damage(whole, pick, character);
        fc.pre(damaged !== whole && damaged !== "");
        expect(read(damaged).message).toContain("cut short or altered");
      },
    ),
    { numRuns: 300 },
  );
});

test.each([
  ` ${code.toLowerCase()}\r\n`,
  `${code.slice(0, 9)}\n  ${code.slice(9)}`,
  `<https://example.org/open/games/#/open/${code}>.`,
  `HTTP://EXAMPLE.ORG/#/OPEN/${code}%20`,
  `"${code}"`,
  `Puzzle code: ${code}`,
])("%j opens", (text) => {
  expect(read(text).value).toEqual(CLASSIC);
});

test("a puzzle's code is short, and moving one post changes most of it", () => {
  const other = write(shared("fireball 10 18 fair C3 D6 I7 I9")).value;
  expect(code).toHaveLength(23);
  expect([...code].filter((character, at) => other[at] === character).length).toBeLessThan(7);
});

test("a code past the limit is refused, both ways", () => {
  expect(read("A".repeat(LONGEST_CODE + 1)).reason).toBe("long-code");
  expect(write(shared(CLASSIC.puzzle, Array(7000).fill("post A1"))).reason).toBe("long-code");
});

test("a code with a good checksum is still played through the rules", () => {
  const open = (...game) => newRun().run.open({ code: write(shared(...game)).value }).reason;
  expect(open("fireball 10 1 F4", ["top-A", "top-B"])).toBe("no-shots");
  expect(open("fireball 10 18 fair A1 B2 A3 F6")).toBe("not-fair");
  expect(open("fireball 500 18 F4")).toBe("bad-number");
});

test.each([
  ["a game", sealCode({ version: 3, body: [4, 1, 2, 3] })],
  ["a section", sealCode({ version: 3, body: [128, 99, 1, 0, 0, 1, 2] })],
  ["a listed word", sealCode({ version: 3, body: [0, 253, 1, 2] })],
  ["a spelt word", write(shared("fireball 10 18 fair 3-6 C3 D6 I7 I10"))],
])("%s that this version does not know asks for a newer one", (_, { value }) => {
  expect(newRun().run.open({ code: value })).toMatchObject({
    reason: "newer-version",
    message: expect.stringContaining("newer version"),
  });
});

test("a long code in groups of four opens, whatever is typed after it", () => {
  const game = shared(CLASSIC.puzzle, Array(10).fill("post A1"));
  const groups = write(game).value.match(/.{1,4}/g);
  expect(read(`Code ${groups.join(" ")} from page 2`).value).toEqual(game);
});

test.each([
  ["hello there", "no Tinderbox code"],
  ["See you at 8 on the 3rd", "no Tinderbox code"],
  ["https://example.org/games/", "no Tinderbox code"],
  ["", "no Tinderbox code"],
  ["OCD7 48YY 1NK9 D063 EJPE CK9Q Q2HY C89M ZJRH", "mistyped"],
  ["Try https://example.org/#/open/0CD7", "cut short"],
])("%j is refused with the words %j", (text, words) => {
  expect(read(text).message).toContain(words);
});
