import { expect, onTestFinished, test } from "vitest";
import { newRun, openCode, otherDevice, patientCoach } from "../../../../test/games.ts";
import { unwrap } from "../../../core/result.ts";
import { setLanguage } from "../../../core/words.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { Coach, startInlineWorker } from "../../session/coach.ts";
import { TableController } from "./controller.ts";

const THROW = { kind: "throw", dice: 2 };
const GO_ON = { kind: "go-on" };

function seated(players, { run } = newRun(), more = {}, options = { showsChances: true }) {
  const match = openMatch(run, { game: "table", players, seed: "1", rounds: "1", ...more });
  const game = new TableController(match, new Coach(startInlineWorker), options);
  game.connect();
  return { run, match, game, scene: () => game.getSnapshot().scene };
}

function playOut({ game, scene, match }) {
  while (!scene().isOver) {
    game.dispatch(GO_ON);
    const [tiles] = match.store.view.box.removals;
    game.dispatch(
      scene().isMachineUp ? { kind: "skip" } : tiles ? { kind: "remove", tiles } : { kind: "throw", dice: 2 },
    );
  }
}

/** Takes down one tile, and then sticks on the same double. */
function stick({ game }, tile) {
  for (const action of [THROW, { kind: "remove", tiles: [tile] }, THROW]) game.dispatch(action);
}

const DOUBLES = { rolls: "1 1,1 1,2 2,2 2,3 3,3 3", rounds: "2" };
const downIn = ({ box }) => box.tiles.filter(({ isStanding }) => !isStanding).map(({ tile }) => tile);

test("in another language, you and the computers are shown by other names, and stored by the same", async () => {
  onTestFinished(() => setLanguage("en"));
  await setLanguage("en-XA");
  const { match, scene } = seated(["You", "novice", "novice", "Red"]);
  expect(scene().rows.map(({ name }) => name)).toEqual(["Ýóúú", "Ñóṽíçééé 1", "Ñóṽíçééé 2", "Red"]);
  expect(match.store.view.seats.map(({ name }) => name)).toEqual(["You", "Novice 1", "Novice 2", "Red"]);
});

test("clearing the board is still cheered on the match's last screen", () => {
  const rolls = "1 2,3 4,5 6,3 4,4 4,4 5,5 5,5 6,6 6";
  const table = seated(["Red", "Blue"], newRun(), { rolls, rounds: "2" });
  for (const tiles of [[1, 2], [3, 4], [5, 6], [7], [8], [9], [10], [11], [12]]) {
    table.game.dispatch(THROW);
    table.game.dispatch({ kind: "remove", tiles });
  }
  expect(table.scene().clearings).toBeNull();
  playOut(table);
  expect(table.scene().clearings).toBe("Red cleared the board in round 1!");
});

test("a score of yours is told as yours", () => {
  const table = seated(["You", "Blue"], newRun(), DOUBLES);
  stick(table, 2);
  table.game.dispatch(GO_ON);
  expect(table.scene().target).toBe("To beat: 76, by you.");
});

test("chances are shown only on request", () => {
  expect(seated(["Red", "Blue"], newRun(), {}, {}).scene().outlook).toBeNull();
});

test("the chance is shown where it is exact, and nowhere else", () => {
  expect(seated(["Red", "Blue"]).scene().outlook).toBe(
    "Chance to win the round with best play: 50.0%. A tie counts as half.",
  );
  expect(seated(["computer", "Red", "Blue"]).scene().outlook).toContain("with best play: 33.3%.");
});

test("a turn's end shows that player's tiles and score, and nobody else's figures", () => {
  const table = seated(["Red", "Blue"], newRun(), DOUBLES);
  stick(table, 2);
  table.game.dispatch(THROW);
  expect(table.scene()).toMatchObject({
    headline: "Red's turn is over",
    turnEnd: { title: "Red scored 76", text: "There is no move for 1 and 1.", button: "Start Blue's turn" },
    box: { roll: [1, 1], offers: [] },
    rows: [{ isUp: true }, { isUp: false }],
    target: null,
    outlook: null,
    scores: [],
    can: { play: false },
  });
  expect(downIn(table.scene())).toEqual([2]);
});

test("the next turn starts on a fresh box, with the running score beside the score to beat", () => {
  const table = seated(["Red", "Blue"], newRun(), DOUBLES);
  stick(table, 2);
  table.game.dispatch(GO_ON);
  expect(table.scene()).toMatchObject({ headline: "Blue's turn", turnEnd: null, news: null });
  expect(downIn(table.scene())).toEqual([]);
  table.game.dispatch(THROW);
  table.game.dispatch({ kind: "remove", tiles: [4] });
  expect(table.scene().scores).toEqual([
    { label: "Blue has", value: "74" },
    { label: "To beat", value: "76, by Red" },
  ]);
});

test("the last turn of a round ends in that round, and says who won it", () => {
  const table = seated(["Red", "Blue"], newRun(), DOUBLES);
  stick(table, 2);
  table.game.dispatch(GO_ON);
  stick(table, 4);
  expect(table.scene()).toMatchObject({
    round: "Round 1 of 2",
    turnEnd: { text: "There is no move for 2 and 2. Blue won round 1." },
  });
});

test("a turn's end is still there after a reload, and follows another window", () => {
  const first = seated(["Red", "Blue"], newRun(), DOUBLES);
  stick(first, 2);
  const second = seated(["Red", "Blue"], first, DOUBLES);
  expect(second.scene().turnEnd.title).toBe("Red scored 76");
  second.game.dispatch(GO_ON);
  second.game.dispatch(THROW);
  first.match.follow();
  expect(first.scene()).toMatchObject({ headline: "Blue's turn", turnEnd: null, box: { roll: [2, 2] } });
});

test("a step goes on to a machine's fresh box", () => {
  const table = seated(["Red", "computer"], newRun(), DOUBLES);
  stick(table, 2);
  table.game.dispatch({ kind: "step" });
  expect(table.scene()).toMatchObject({ headline: "Computer's turn", turnEnd: null, box: { roll: null } });
});

test("once a box is cleared, undo takes back nothing of that player's", () => {
  const rolls = "6 3,6 2,6 1,3 3,4 1,2 2,3 3";
  const { game, scene } = seated(["Red", "Blue"], newRun(), {
    rules: "shut-the-box",
    oneDie: "never",
    rolls,
  });
  for (const tiles of [[9], [8], [7], [6], [5], [4], [1, 2, 3]]) {
    game.dispatch(THROW);
    game.dispatch({ kind: "remove", tiles });
  }
  game.dispatch({ kind: "undo" });
  expect(scene().turnEnd.title).toBe("Red cleared the board!");
  game.dispatch(GO_ON);
  game.dispatch({ kind: "undo" });
  expect(scene()).toMatchObject({ headline: "Blue's turn", boxesPlayed: 1, can: { undo: false } });
});

test("a match ends early only after a yes, and the computer waits for the answer", () => {
  const { game, scene } = seated(["computer", "Red"]);
  game.dispatch({ kind: "end" });
  expect([game.question.title, game.pace]).toEqual(["End the match now?", null]);
  game.dispatch({ kind: "cancel" });
  expect([scene().isOver, game.pace]).toEqual([false, 900]);
  game.dispatch({ kind: "end" });
  game.dispatch({ kind: "confirm" });
  expect(scene()).toMatchObject({ isOver: true, can: { end: false } });
});

test("a match that ended early keeps its finished rounds, has no winner, and can be shared", () => {
  const table = seated(["Red", "Blue"], newRun(), DOUBLES);
  stick(table, 2);
  table.game.dispatch(GO_ON);
  stick(table, 4);
  table.game.dispatch({ kind: "end", isSure: true });
  expect(table.scene()).toMatchObject({
    headline: "Winner: nobody, because the match was ended early.",
    rows: [
      { roundsWon: [], isWinner: false },
      { roundsWon: [0], isWinner: false },
    ],
  });
  const { gameCode } = unwrap(table.game.share());
  expect(openCode(otherDevice().run, gameCode).store.view).toEqual(table.match.store.view);
  expect(seated(["Red", "Blue"], table, DOUBLES).scene().isResumed).toBe(false);
});

test("a finished match shows the tally", () => {
  const table = seated(["Red", "Blue"], newRun(), { ...DOUBLES, rounds: "1" });
  stick(table, 2);
  table.game.dispatch(GO_ON);
  stick(table, 4);
  expect(table.scene().tally).toMatch(/^Matches: .*Blue 1/);
});

test("a computer moves a step at a time, and nobody can move or undo for it", () => {
  const { game, scene } = seated(["computer", "Red"]);
  game.dispatch({ kind: "throw", dice: 2 });
  expect(scene().box.roll).toBeNull();
  game.dispatch({ kind: "step" });
  game.dispatch({ kind: "step" });
  game.dispatch({ kind: "undo" });
  expect(scene().movesMade).toBe(2);
});

test("skipping stops at the next person", () => {
  const { game, scene } = seated(["computer", "novice", "Red"]);
  game.dispatch({ kind: "skip" });
  expect(scene().turnEnd.button).toBe("Start Red's turn");
  game.dispatch(GO_ON);
  expect(scene()).toMatchObject({ headline: "Red's turn", box: { step: "throw" } });
});

test("a match resumes in the middle of a box", () => {
  const first = seated(["Red", "Blue"]);
  first.game.dispatch({ kind: "throw", dice: 2 });
  expect(seated(["Red", "Blue"], first).scene()).toEqual({ ...first.scene(), isResumed: true });
});

test("only a finished match is shared, and its code opens elsewhere", () => {
  const table = seated(["Red", "computer"]);
  expect(table.game.share().ok).toBe(false);
  playOut(table);
  const { gameCode } = unwrap(table.game.share());
  expect(openCode(otherDevice().run, gameCode).store.view).toEqual(table.match.store.view);
});

test("a match has a record against the computer, and stays out of the records for playing alone", () => {
  const device = newRun();
  playOut(seated(["Red", "computer"], device));
  expect(device.statistics().groups).toMatchObject([{ name: "Elimination against the computer", games: 1 }]);
  expect(device.run.lowestScore("elimination")).toBe(78);
});

test("the review judges each person's box by its aim", () => {
  const table = seated(["computer", "Red"]);
  playOut(table);
  table.game.dispatch({ kind: "review" });
  expect(table.scene().review).toMatchObject([
    {
      title: expect.stringMatching(/^Round 1: Red scored/),
      lines: expect.arrayContaining([expect.stringMatching(/^The chance of winning the round against \d+ /)]),
    },
  ]);
});

test("a move's chance is not shown while the move can be undone", () => {
  const { game, scene } = seated(["Red", "computer"], newRun(), { rolls: "4 3,1 2" });
  game.dispatch({ kind: "throw", dice: 2 });
  game.dispatch({ kind: "remove", tiles: [7] });
  expect(scene().outlook).toBeNull();
  game.dispatch({ kind: "throw", dice: 2 });
  expect(scene().outlook).toContain("Chance to win");
});

test("a hint counts as help, and the chance that the setting shows does not", () => {
  const { game, scene, match } = seated(["Red", "computer"]);
  game.dispatch({ kind: "throw", dice: 2 });
  expect([match.standing, scene().whyNotCounted]).toEqual(["counted", null]);
  game.dispatch({ kind: "hint", isSure: true });
  expect(scene().hint.rows[0]).toEqual(["Move", "Expected", "To win"]);
  expect([match.standing, match.store.getSnapshot().hints]).toEqual(["help", 1]);
});

test("a review whose worker fails says so, and can be asked for again", () => {
  const table = seated(["Red", "computer"]);
  playOut(table);
  const { coach, workers, finish } = patientCoach();
  const game = new TableController(table.match, coach, { opensReview: true });
  const scene = () => game.getSnapshot().scene;
  game.connect();
  expect(scene().reviewWait).toMatchObject({ isThinking: true, hasFailed: false });
  workers.pop().onCrash();
  expect(scene().reviewWait).toMatchObject({
    text: expect.stringContaining("could not answer"),
    hasFailed: true,
  });
  game.dispatch({ kind: "review" });
  finish();
  expect(scene()).toMatchObject({ reviewWait: null, review: [{ title: expect.stringContaining("Red") }] });
});

test("a table that a friend shared shows their result", () => {
  const friend = seated(["Red", "computer"]);
  playOut(friend);
  const match = openCode(otherDevice().run, unwrap(friend.game.share()).puzzleCode);
  const { scene } = new TableController(match, new Coach(startInlineWorker)).getSnapshot();
  expect(scene.contest.text).toContain("friend");
});
