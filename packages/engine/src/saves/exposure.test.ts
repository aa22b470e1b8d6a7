import { describe, expect, test } from "vitest";
import { EVERY_GAME } from "../../test/every-game.ts";
import { controlled, newRun, openCode, openSaved, otherDevice, playAll } from "../../test/games.ts";
import { unwrap } from "../core/result.ts";
import { SheetController } from "../play/print/controller.ts";
import { parseSheetOptions } from "../play/print/options.ts";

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

describe("a riddle on a sheet", () => {
  function sheetOn({ run }, count = "1") {
    const request = unwrap(parseSheetOptions({ grade: "easy", count, seed: "5" }));
    const sheet = controlled(SheetController, { request, saves: run.saves });
    function riddle(at = 0) {
      while (sheet.game.isThinking) sheet.finish();
      return sheet.scene().pages[0][at].riddle;
    }
    riddle();
    return { ...sheet, riddle };
  }

  test.each([
    [[], "counted"],
    [["toggle-answers"], "seen-answer"],
    [["print"], "seen-answer"],
  ])("after %j is %s", (actions, standing) => {
    const me = newRun();
    const { act, riddle } = sheetOn(me);
    act(...actions);
    expect(openCode(me.run, riddle().code).standing).toBe(standing);
  });

  test("is practice if it joins the sheet while the answers are showing", () => {
    const me = newRun();
    const { act, riddle } = sheetOn(me);
    act("toggle-answers", { kind: "count", count: 2 });
    expect(openCode(me.run, riddle(1).code).standing).toBe("seen-answer");
  });

  function sheetOfBegunGame(at) {
    const me = newRun();
    const match = openCode(me.run, sheetOn(me, "2").riddle(at).code);
    playAll(match, { kind: "mark", cells: ["A1"], mark: "maybe" });
    const standing = () => {
      match.follow();
      return match.standing;
    };
    return { ...sheetOn(me), standing };
  }

  test.each(["toggle-answers", "ask-to-print"])("that is being played is asked about before %s", (action) => {
    const { act, game, standing } = sheetOfBegunGame(0);
    act(action);
    expect(game.question.text).toContain("would become practice");
    act("cancel");
    expect(standing()).toBe("counted");
  });

  test("that is being played is practice once the player agrees, who is not asked again", () => {
    const { act, game, standing } = sheetOfBegunGame(0);
    act("toggle-answers", "confirm", "ask-to-print");
    expect([standing(), game.question]).toEqual(["seen-answer", null]);
  });

  test("that is being played hides the answers as it joins the sheet", () => {
    const { act, riddle, scene, standing } = sheetOfBegunGame(1);
    act("toggle-answers", { kind: "count", count: 2 });
    riddle(1);
    expect([standing(), scene().showsAnswers]).toEqual(["counted", false]);
  });

  test("still counts as a daily, which the sheet did not say that it was", () => {
    const me = newRun();
    const { act, riddle } = sheetOn(me);
    act("print");
    const { definition, puzzle } = unwrap(me.run.saves.load(openCode(me.run, riddle().code).id));
    expect(me.run.matches.daily(definition, me.run.today, () => puzzle).standing).toBe("counted");
  });
});
