import { expect, test } from "vitest";
import { fire, newRun, otherDevice, playAll, winDaily } from "../../test/games.ts";
import { unwrap } from "../core/result.ts";
import { dailyPuzzle } from "../fireball/daily.ts";
import { parseFireballOptions } from "../fireball/options.ts";
import { messageFor } from "../saves/share-message.ts";
import { revealingOpening } from "./fireball/start.ts";
import { findOpening } from "./open-code.ts";

function friendsGame(start, ...moves) {
  const match = start(otherDevice());
  playAll(match, ...moves);
  return match.share();
}
const daily = ({ run }) => run.openDaily();
const seeded = ({ fireball }) => fireball({ seed: "7" });
const giveUp = { kind: "give-up" };
const openingOn = ({ run }, message) => unwrap(findOpening(run.matches, message));

test("a friend's finished daily asks first, and nothing is spoiled until the answer is yes", () => {
  const me = newRun();
  const opening = openingOn(me, friendsGame(daily, giveUp).gameCode);
  expect(opening.question.text).toContain("add nothing to your streak");
  expect(opening.decline()).toMatchObject({ daily: me.run.today, standing: "counted" });
  opening.open();
  expect(daily(me).standing).toBe("seen-answer");
});

test("a friend's moves ask first if the player has begun that puzzle, and not otherwise", () => {
  const me = newRun();
  const { gameCode } = friendsGame(seeded, fire("top-A"));
  expect(openingOn(me, gameCode).question).toBeNull();
  const own = seeded(me);
  playAll(own, fire("left-5"));
  expect(openingOn(me, gameCode).question.text).toContain("set no record");
  expect(openingOn(me, gameCode).decline().id).toBe(own.id);
});

test("once the player has finished, there is nothing to spoil", () => {
  const me = newRun();
  winDaily(daily(me));
  expect(openingOn(me, friendsGame(daily, giveUp).gameCode).question).toBeNull();
});

test("an address that shows the daily's posts asks too", () => {
  const { run } = newRun();
  const request = unwrap(parseFireballOptions({ layout: dailyPuzzle(run.today).posts.join() }));
  expect(revealingOpening(run.matches, request, "never").question).not.toBeNull();
});

test("of several codes in a message, the one that spoils nothing is opened", () => {
  const { gameCode, puzzleCode } = friendsGame(daily, giveUp);
  const opening = openingOn(
    newRun(),
    `My moves: https://example.org/#/open/${gameCode} and the puzzle (${puzzleCode}), 0 luck!`,
  );
  expect([opening.code, opening.question]).toEqual([puzzleCode, null]);
});

test.each([null, "https://example.org/"])(
  "the share text for the site %s opens, with words around it",
  (site) => {
    const sharing = friendsGame(seeded, fire("top-A"), giveUp);
    expect(openingOn(newRun(), `Oh look\n${messageFor(sharing, site).join("\n")} over to you`).code).toBe(
      sharing.puzzleCode,
    );
  },
);
