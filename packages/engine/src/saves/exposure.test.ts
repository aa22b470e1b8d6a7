import { describe, expect, test } from "vitest";
import { EVERY_GAME } from "../../test/every-game.ts";
import { newRun, openCode, openSaved, otherDevice } from "../../test/games.ts";
import { unwrap } from "../core/result.ts";

describe.each(EVERY_GAME)("$name, dealt again", ({ name, open, begin, playOut, giveUp }) => {
  /** Hiding posts in a duel shows nothing of the other side's. */
  function work(match) {
    begin(match);
    if (name === "duel") unwrap(match.store.play({ kind: "fire", cannon: "top-A" }));
  }

  test("counts after a glance", () => {
    const { run } = newRun();
    open(run).addTime(5);
    expect(open(run).standing).toBe("counted");
  });

  test("is practice after work on it", () => {
    const { run } = newRun();
    work(open(run));
    expect(open(run).standing).toBe("played-before");
  });

  test("is practice after a long look only if it is timed", () => {
    const { run } = newRun();
    const first = open(run);
    first.addTime(60);
    expect(open(run).standing).toBe(first.clock ? "played-before" : "counted");
  });

  test("takes the record from the first copy if it is worked on", () => {
    const { run } = newRun();
    const first = open(run);
    work(open(run));
    expect(openSaved(run, first.id).standing).toBe("other-copy");
  });

  test("is practice after it was given up", () => {
    const { run } = newRun();
    const first = open(run);
    begin(first);
    giveUp(first);
    expect(open(run).standing).toBe("seen-answer");
  });

  test("is practice after a link has shown its end", () => {
    const [me, friend] = [newRun(), otherDevice()];
    const theirs = open(friend.run);
    begin(theirs);
    playOut(theirs, friend.run);
    openCode(me.run, theirs.share().gameCode);
    expect(open(me.run).standing).toBe("seen-answer");
  });
});
