import { expect, test } from "vitest";
import { controlled, fire, mark, newRun, openDaily, openSaved, playAll } from "../../../../test/games.ts";
import { FireballController } from "./controller.ts";

const playing = (options = { layout: "C3", size: "5" }) =>
  controlled(FireballController, newRun().fireball(options));

test("giving up asks first, and any other action withdraws the question", () => {
  const { act } = playing();
  expect(act("give-up").question.title).toBe("Give up?");
  expect(act(fire("top-A"), "confirm").scene.ending).toBeNull();
  expect(act("give-up", "confirm").scene.ending.verdict).toMatch(/^Not solved/);
});

test("an answer that a shot contradicts asks first, however sure the player is", () => {
  const { question, scene } = playing().act(fire("top-B"), mark(["E5"]), { kind: "check", isSure: true });
  expect(question.details).toEqual(["top-B → left-2, but your posts give bottom-B"]);
  expect(scene.shots[0].fits).toBe(false);
});

test("a refusal is a notice until the next action", () => {
  const { act } = playing();
  expect(act("undo").notice).toEqual({ text: "There is nothing to undo.", tone: "bad" });
  expect(act(mark(["A1"])).notice).toBeNull();
});

test("a move cancels a hint in the making, and the game is not assisted", () => {
  const { act, match, workers, finish, scene } = playing({ seed: "7" });
  act("hint", mark(["A1"]));
  finish();
  expect([workers[0].isStopped, scene().hint, match.standing]).toEqual([true, null, "counted"]);
});

test("the first help says what it costs, later help asks nothing, and the game says why it sets no record", () => {
  const { act, finish, scene } = controlled(FireballController, openDaily(newRun().run));
  expect(act({ kind: "odds" }).question.yes).toBe("Show the odds");
  expect(act({ kind: "hint" }).question.text).toBe(
    "With help, this game earns no medal and sets no record. Help does your streak no harm.",
  );
  finish();
  expect(act("cancel").scene.whyNotCounted).toBeNull();
  act({ kind: "hint" }, "confirm");
  finish();
  expect(act({ kind: "odds" }).question).toBeNull();
  expect(scene().whyNotCounted).toBe("You had help, so this game sets no record.");
});

test("a hint about the shots stays while the player marks cells, and goes with the next shot", () => {
  const { act, finish } = playing();
  act(fire("top-B"), "hint");
  finish();
  expect(act(mark(["E5"], "empty")).scene.hint).not.toBeNull();
  expect(act(fire("top-E")).scene.hint).toBeNull();
});

test("a hint about the player's posts goes when one of them moves", () => {
  const { act, finish, scene } = playing();
  act(fire("top-B"), mark(["C3"]), "hint");
  finish();
  expect(scene().hint.text).toContain("Your posts are the only layout");
  expect(act(mark(["C3"], null)).scene.hint).toBeNull();
});

test("the odds follow each shot, and give way to par at the end", () => {
  const { act, finish, scene } = playing();
  act("odds", fire("left-1"));
  finish();
  expect(scene().odds.text).toMatch(/^15 of 25 layouts fit/);
  act({ kind: "give-up", isSure: true });
  finish();
  expect(scene()).toMatchObject({ odds: null, ending: { par: expect.stringMatching(/^Par \d/) } });
});

test("par is stored even if the player has left the ending", () => {
  const { run, fireball } = newRun();
  const { act, disconnect, finish } = controlled(FireballController, fireball({ seed: "ember" }));
  act({ kind: "give-up", isSure: true });
  disconnect();
  finish();
  expect(run.saves.collect().games[0].par).toBe(4);
});

test("a move in another window withdraws a question, and its ending is heard here", () => {
  const here = newRun();
  const { act, match, game, events } = controlled(FireballController, here.fireball());
  act("give-up");
  playAll(openSaved(newRun(here.world).run, match.id), { kind: "give-up" });
  match.follow();
  expect([game.question, events.at(-1).kind]).toEqual([null, "ended"]);
});

test("Paths flies each shot through the marks, and says how many they explain", () => {
  const { scene } = playing().act(fire("top-B"), fire("left-5"), "paths");
  expect(scene.board.paths.map(({ kind }) => kind)).toEqual(["guess"]);
  expect(scene.shots.map(({ fits }) => fits)).toEqual([null, true]);
  expect(scene.pathsText).toContain("Your marks explain 1 of 2 shots.");
});

test("two hidden boards that have shown the same give the same scene", () => {
  const [near, far] = ["F2", "F9"].map((layout) => playing({ layout }).act(fire("top-F"), "paths").scene);
  expect({ ...near, boardPointingAt: null }).toEqual({ ...far, boardPointingAt: null });
});

test("an answer asks first unless the act was deliberate already", () => {
  const { act } = playing();
  expect(act(fire("top-B"), mark(["C3"]), "check").question.title).toBe("Is this your final answer?");
  expect(act({ kind: "check", isSure: true }).scene.ending.isWin).toBe(true);
});

test("a hint opens in stages, counts as one, and shows its marks only at the end", () => {
  const { act, finish, scene, match } = playing();
  act(fire("top-B"), "hint");
  finish();
  const titles = [];
  for (; scene().hint.moreLabel !== null; act("hint")) {
    titles.push(scene().hint.title);
    expect(scene().board.cells.get("C3").advice).toBeNull();
  }
  expect([...titles, scene().hint.title]).toEqual(["Where to look", "Corner"]);
  expect([scene().board.cells.get("C3").advice, match.store.getSnapshot().hints]).toEqual(["post", 1]);
});

test("Paths flies through a maybe as if it were a post", () => {
  expect(playing().act(fire("top-B"), mark(["C3"], "maybe"), "paths").scene.shots[0].fits).toBe(true);
});

test("trying a cannon flies it through the marks, and costs neither a shot nor the record", () => {
  const { act, match } = playing({ seed: "7" });
  const { scene, notice } = act(mark(["C3"], "maybe"), { kind: "try", cannon: "top-B" });
  expect(notice.text).toContain("would come out at left-2");
  expect([scene.board.paths[0].kind, scene.shots, match.standing]).toEqual(["preview", [], "counted"]);
});

test("a lane is marked empty in one move that spares other marks, and cleared by another", () => {
  const { act, match } = playing();
  const lane = { kind: "lane", cannon: "left-2" };
  act(mark(["B2"]), lane);
  expect(match.store.view.marks).toMatchObject({
    post: ["B2"],
    empty: ["A2", "C2", "D2", "E2"],
  });
  act(lane);
  expect(match.store.view.marks.empty).toEqual([]);
});
