import { expect, test } from "vitest";
import { fire, newRun, openDaily, otherDevice, playAll, winDaily } from "../../../test/games.ts";
import { unwrap } from "../../core/result.ts";
import { dailyPuzzle } from "../../fireball/daily.ts";
import { messageFor } from "../../sharing/share-message.ts";

function friendsGame(start, ...moves) {
  const match = start(otherDevice());
  playAll(match, ...moves);
  return match.share();
}
const daily = ({ run }) => openDaily(run);
const seeded = ({ fireball }) => fireball({ seed: "7" });
const giveUp = { kind: "give-up" };
const openingOn = ({ run }, message) => run.open({ code: message });

test("a friend's finished daily asks first, and nothing is spoiled until the answer is yes", () => {
  const me = newRun();
  const opening = openingOn(me, friendsGame(daily, giveUp).gameCode);
  expect(opening.question.text).toContain("add nothing to your streak");
  expect(opening.answer(false).match).toMatchObject({ daily: me.run.today, standing: "counted" });
  opening.answer(true);
  expect(daily(me).standing).toBe("seen-answer");
});

test("a friend's moves ask first if the player has begun that puzzle, and not otherwise", () => {
  const me = newRun();
  const { gameCode } = friendsGame(seeded, fire("top-A"));
  expect(openingOn(newRun(), gameCode).kind).toBe("game");
  const own = seeded(me);
  playAll(own, fire("left-5"));
  expect(openingOn(me, gameCode).question.text).toContain("set no record");
  expect(openingOn(me, gameCode).answer(false).match.id).toBe(own.id);
});

test("once the player has finished, there is nothing to spoil", () => {
  const me = newRun();
  winDaily(daily(me));
  expect(openingOn(me, friendsGame(daily, giveUp).gameCode).kind).toBe("game");
});

test("an address that shows the daily's posts asks too", () => {
  const { run } = newRun();
  const request = { game: "fireball", layout: dailyPuzzle(run.today).posts.join() };
  expect(run.open(request).kind).toBe("question");
});

test("of several codes in a message, the one that spoils nothing is opened", () => {
  const { gameCode, puzzleCode } = friendsGame(daily, giveUp);
  const message = `My moves: https://example.org/#/open/${gameCode} and the puzzle (${puzzleCode}), 0 luck!`;
  const me = newRun();
  expect([unwrap(me.run.codeIn(message)), openingOn(me, message).kind]).toEqual([puzzleCode, "game"]);
});

test.each([null, "https://example.org/"])(
  "the share text for the site %s opens, with words around it",
  (site) => {
    const sharing = friendsGame(seeded, fire("top-A"), giveUp);
    expect(unwrap(newRun().run.codeIn(`Oh look\n${messageFor(sharing, site).join("\n")} over to you`))).toBe(
      sharing.puzzleCode,
    );
  },
);
