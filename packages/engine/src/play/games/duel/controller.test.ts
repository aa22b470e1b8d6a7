import { describe, expect, test } from "vitest";
import { fire, mark, newRun, openSaved, patientCoach } from "../../../../test/games.ts";
import { replay } from "../../../core/game.ts";
import { unwrap } from "../../../core/result.ts";
import { seatsOf } from "../../../core/seats.ts";
import { duelGame } from "../../../fireball/duel/game.ts";
import { DUEL_SEATING } from "../../../fireball/duel/options.ts";
import { knownShot } from "../../../fireball/shots.ts";
import { LAYOUTS, RECORDED_DUEL, TestWorld } from "../../../testing/index.ts";
import { openMatch } from "../../../testing/open-match.ts";
import { ReviewController } from "../../review/controller.ts";
import { Coach, startInlineWorker } from "../../session/coach.ts";
import { DuelController } from "./controller.ts";
import { dealDuel } from "./dealer.ts";
import { DUEL } from "./definition.ts";

const [REDS, BLUES] = RECORDED_DUEL.hidden;
const [GO_ON, DEAL, STEP, SKIP, CONFIRM, FAIR] = [
  "go-on",
  "deal",
  "step",
  "skip",
  "confirm",
  "hide-fair",
].map((kind) => ({
  kind,
}));
const CHECK = { kind: "check", isSure: true };
const hide = (cells) => ({ kind: "hide", cells });
const inlineCoach = () => new Coach(startInlineWorker);

function control(match, coach = inlineCoach(), options = {}) {
  const game = new DuelController(match, coach, options);
  const events = [];
  game.onEvent((event) => events.push(event));
  game.connect();
  const scene = () => game.getSnapshot().scene;
  function act(...actions) {
    for (const action of actions) game.dispatch(action);
    return scene();
  }
  return { match, game, events, scene, act };
}

function duel(players, { run = newRun().run, coach, level = "easy", ...options } = {}) {
  return { run, ...control(openMatch(run, { game: "duel", players, level, seed: "ember" }), coach, options) };
}

function racingPeople(options) {
  const played = duel("Red,Blue", options);
  played.act(GO_ON, hide(REDS), GO_ON, hide(BLUES), GO_ON);
  return played;
}

const computersPosts = (seat) => unwrap(dealDuel({ seats: [], level: "easy" }, "ember")).puzzle.dealt[seat];
const cellsShown = ({ cells }, face) =>
  [...cells.values()].filter((cell) => cell.face === face).map(({ cell }) => cell);
const actionsOf = (turn) =>
  "cannon" in turn ? [fire(turn.cannon)] : [{ kind: "clear-all" }, mark(turn.answer), CHECK];

test("the recorded duel ends as recorded, with a restart after every act", () => {
  const { run, match, events } = duel("Red,Blue");
  const acts = [
    [GO_ON, hide(REDS)],
    [GO_ON, hide(BLUES)],
    ...RECORDED_DUEL.turns.map((turn) => [GO_ON, ...actionsOf(turn)]),
  ];
  for (const actions of acts) {
    const restarted = control(openSaved(run, match.id));
    restarted.act(...actions);
    events.push(...restarted.events);
  }
  const told = events.flatMap(({ kind, fired, isRight }) =>
    kind === "fired" ? fired.shot : kind === "answered" ? isRight : [],
  );
  expect(told).toEqual(RECORDED_DUEL.turns.map((turn) => turn.isRight ?? turn));
  const { headline, line } = RECORDED_DUEL;
  expect(control(openSaved(run, match.id)).scene()).toMatchObject({
    phase: "over",
    headline,
    line,
    tally: "Duels: Blue 1, Red 0",
  });
});

describe("hiding", () => {
  test("between two people, a cover comes before and after each hiding", () => {
    const { scene, act } = duel("Red,Blue");
    const phases = [scene(), ...[GO_ON, DEAL, GO_ON, DEAL, GO_ON].map((action) => act(action))].map(
      ({ phase }) => phase,
    );
    expect(phases).toEqual(["cover", "hiding", "cover", "hiding", "cover", "racing"]);
  });

  test("a second press does not hide for the next person", () => {
    expect(duel("Red,Blue").act(GO_ON, DEAL, DEAL)).toMatchObject({ phase: "cover", seat: 1 });
  });

  test("the next hider starts from an empty board", () => {
    expect(cellsShown(duel("Red,Blue").act(GO_ON, hide(REDS), GO_ON).play.board, "post")).toEqual([]);
  });

  test("a wrong number of posts is refused, and the chosen cells are kept", () => {
    const { act, game } = duel("Red,novice");
    const { play } = act({ kind: "toggle", cell: "C3" }, { kind: "hide" });
    expect(game.notice.text).toBe("Choose 3 posts, not 1.");
    expect(cellsShown(play.board, "post")).toEqual(["C3"]);
  });

  test("a layout with a twin is refused, and the twin is shown until a post moves", () => {
    const { act, events } = duel("Red,novice", { level: "classic" });
    const refused = act(hide(["A1", "B2", "A3", "F6"]));
    expect(cellsShown(refused.play.board, "twin")).toHaveLength(1);
    expect(events.map(({ kind }) => kind)).toEqual(["refused", "twin"]);
    expect(cellsShown(act({ kind: "toggle", cell: "A1" }).play.board, "twin")).toEqual([]);
  });

  test("a refusal shows the nearest fair layout, which one more action hides", () => {
    const { act, match } = duel("Red,novice", { level: "classic" });
    const { line, play } = act(hide(LAYOUTS.withTwin));
    const [, from, to] = /The nearest fair layout moves (\w+) to (\w+)\.$/.exec(line);
    expect([from, to].map((cell) => play.board.cells.get(cell).advice)).toEqual(["empty", "post"]);
    expect(act(FAIR).phase).toBe("racing");
    expect(new Set(match.store.view.ownPosts)).toEqual(
      new Set(LAYOUTS.withTwin.map((post) => (post === from ? to : post))),
    );
  });

  test("the offer ends when a post moves", () => {
    const { act } = duel("Red,novice", { level: "classic" });
    expect(act(hide(LAYOUTS.withTwin), mark(["J9"]), FAIR)).toMatchObject({ phase: "hiding", offer: null });
  });

  test("dealing asks before it throws away chosen posts", () => {
    const { act, game } = duel("Red,novice");
    act(mark(["C3"]), DEAL);
    expect(game.question?.title).toBe("Replace your posts?");
    expect(cellsShown(act({ kind: "cancel" }).play.board, "post")).toEqual(["C3"]);
    expect(act(DEAL, CONFIRM).phase).toBe("racing");
  });

  test("chosen posts outlast a restart, even before the duel is stored", () => {
    const world = new TestWorld();
    duel("Red,novice", { run: newRun(world).run }).act(mark(["C3", "F4"]));
    const { scene } = duel("Red,novice", { run: newRun(world).run });
    expect(cellsShown(scene().play.board, "post")).toEqual(["C3", "F4"]);
  });

  test("between two people, a restart shows no chosen post", () => {
    const { run, act } = duel("Red,Blue");
    act(GO_ON, mark(["C3"]));
    expect(cellsShown(duel("Red,Blue", { run }).act(GO_ON).play.board, "post")).toEqual([]);
  });

  test("chosen posts are forgotten once they are hidden", () => {
    const { run, act } = duel("Red,novice");
    act(mark(REDS), { kind: "hide" });
    expect(run.storage.list("drafts")).toEqual([]);
  });

  test("in fog, a layout is refused if its twin has another number of posts", () => {
    const posts = ["C3", "E3", "D4", "H8"];
    expect(duel("Red,novice", { level: "classic" }).act(hide(posts)).phase).toBe("racing");
    expect(duel("Red,novice", { level: "fog" }).act(hide(posts)).phase).toBe("hiding");
  });

  test.each([
    "hide C3 F4 D7",
    "hide C3 F4",
    "hide C3 F4 D77",
    "hid C3 F4 D7",
    "C3 F4 D7",
    "C3",
    "mark C3 F44",
    "fire top-C",
  ])("a transcript for two repeats no cell of %j", (line) => {
    const { game, act, events } = duel("Red,Blue", { handsOver: true });
    const command = game.parse(line, () => "");
    if (command.ok) act(...command.value);
    const said = JSON.stringify([command.message, events]);
    expect(said.length).toBeGreaterThan(20);
    expect(said).not.toMatch(/C3|F4|D7/i);
  });
});

describe("duels that differ only in hidden posts", () => {
  // Each pair sends top-B and top-G straight back, and the fog pair differs in number.
  const PAIRS = {
    easy: [BLUES, ["B3", "G4", "D7"]],
    fog: [BLUES, ["B3", "G4", "D7", "I8", "E9"]],
  };
  const HIDE = hide([]);
  const wrong = { kind: "answer", cells: ["B5", "G5", "A8"] };
  const PASS = { kind: "hand-over" };

  test.each([
    [
      "two people",
      "easy",
      ["Red", "Blue"],
      [HIDE, HIDE, fire("top-B"), PASS, fire("top-G"), PASS, wrong, PASS],
    ],
    [
      "two people in fog",
      "fog",
      ["Red", "Blue"],
      [HIDE, HIDE, fire("top-B"), PASS, fire("top-G"), PASS, wrong],
    ],
    ["one person", "easy", ["Red", "computer"], [hide(REDS), fire("top-B"), fire("top-C"), wrong]],
    ["one person in fog", "fog", ["Red", "novice"], [hide(REDS), fire("top-B")]],
    ["two computers", "easy", ["novice", "computer"], [fire("top-B"), fire("top-G")]],
  ])("look the same at every move to %s", (_, level, players, moves) => {
    const [one, other] = PAIRS[level].map((posts) => {
      const puzzle = { level, seats: seatsOf(DUEL_SEATING, players), dealt: [posts, posts], variation: 7 };
      const { match, scene, events } = control(newRun().run.matches.begin(DUEL, { puzzle }));
      const scenes = moves.map((move) => {
        unwrap(match.store.play(move));
        return JSON.stringify(scene(), (_, value) => (value instanceof Map ? [...value] : value));
      });
      const later = JSON.stringify(control(match).act(GO_ON), (_, value) =>
        value instanceof Map ? [...value] : value,
      );
      return {
        views: match.pastViews(),
        scenes,
        later,
        events,
        state: unwrap(replay(duelGame, puzzle, moves)),
      };
    });
    expect(one.state).not.toEqual(other.state);
    expect({ ...one, state: null }).toEqual({ ...other, state: null });
  });
});

describe("two people", () => {
  test("a second tap does not spend the other's turn", () => {
    const { act } = racingPeople();
    expect(act(fire("top-B"), fire("top-G"))).toMatchObject({
      turns: 1,
      own: { name: "Red" },
      handOver: { button: "Blue's turn" },
    });
    expect(act(GO_ON)).toMatchObject({ headline: "Blue's turn", own: { name: "Blue" }, handOver: null });
  });

  test("a transcript hands over by itself, and takes one shot in a line", () => {
    const { act, game } = duel("Red,Blue", { handsOver: true });
    expect(act(DEAL, DEAL, fire("top-B"), fire("top-G"))).toMatchObject({ turns: 2, own: { name: "Red" } });
    expect(game.parse("fire l1 l2", () => "").message).toBe(
      "A turn is one shot, so fire one cannon at a time.",
    );
  });

  test("a wrong answer says only that, and giving it again costs nothing", () => {
    const { act, game } = racingPeople();
    const { own } = act(mark(["B2", "G3", "A8"]), CHECK);
    expect([game.notice.text, own.answersLeft]).toEqual([
      "A wrong answer from Red, with 2 answers left.",
      [true, true, false],
    ]);
    expect(act(GO_ON, fire("top-A"), GO_ON, CHECK).turns).toBe(2);
    expect(game.notice.text).toMatch(/already, and that was wrong/);
  });

  test("an answer that contradicts a shot is queried first", () => {
    const { act, game } = racingPeople();
    act(fire("top-B"), GO_ON, fire("top-A"), GO_ON, mark(["F5", "G7", "H3"]));
    expect(act(CHECK).turns).toBe(2);
    expect(game.question.title).toBe("Your posts contradict 1 shot");
  });

  test("the last turn is announced, and a shot on it asks first", () => {
    const { act, game } = racingPeople();
    expect(act(mark(BLUES), CHECK, GO_ON).line).toBe("Red found your posts. Only a right answer now draws.");
    act(fire("top-A"));
    expect(game.question.title).toBe("Fire on your last turn?");
    expect(act(CONFIRM).headline).toBe("Winner: Red");
  });

  test("a person called You is not mistaken for the other, who holds the device", () => {
    const { act, game } = duel("You,Blue");
    const { line } = act(GO_ON, hide(REDS), GO_ON, hide(BLUES), GO_ON, mark(BLUES), CHECK, GO_ON);
    expect(line).toBe("You found Blue's posts. Only a right answer now draws.");
    act({ kind: "give-up" });
    expect(game.question.text).toContain("a win for You");
  });

  test.each(["hint", "odds"])("there is no %s", (kind) => {
    const { act, game, match } = racingPeople();
    act({ kind, isSure: true });
    expect([game.notice.text, match.standing]).toEqual([
      expect.stringMatching(/^A duel has no hints/),
      "counted",
    ]);
  });

  test("a duel can be shared only once it is over", () => {
    const { act, game } = racingPeople();
    expect(game.share().ok).toBe(false);
    expect(act({ kind: "give-up" }, CONFIRM).verdict).toBe("Winner: Blue. Red gave up.");
    expect(game.share().ok).toBe(true);
  });
});

describe("against a computer", () => {
  test("it moves on a step, and its small board shows how close it is to your posts", () => {
    const { act } = duel("Red,computer");
    expect(act(hide(REDS), fire("top-A"))).toMatchObject({ turns: 1, isComputerUp: true });
    const { other, isComputerUp, own } = act(STEP);
    expect([isComputerUp, own.name, other.board.paths.length]).toEqual([false, "Red", 1]);
    expect(cellsShown(other.board, "hidden")).toEqual(REDS);
    expect(other.closeness.share).toBeGreaterThan(0);
  });

  test("it finds your posts, and is sure of them first", () => {
    const { act, scene } = duel("Red,computer");
    act(hide(REDS));
    const cannons = [...scene().play.board.cannons.keys()];
    while (scene().other.closeness.share < 1) act(fire(cannons.pop()), STEP);
    expect(cellsShown(scene().other.board, "found")).toEqual(REDS);
    expect(scene().line).toBe("Computer knows your posts, and will answer next turn.");
    expect(act(mark(["A1", "B1", "C1"]), CHECK, CONFIRM, STEP).headline).toBe("Winner: Computer");
  });

  /** Red goes first, and the computer is one shot from knowing Red's posts. */
  function nearlyFound() {
    const rehearsal = duel("Red,computer");
    const unfired = () =>
      [...rehearsal.scene().play.board.cannons.keys()].find(
        (cannon) => knownShot(rehearsal.match.store.view.seekers[0].board.shots, cannon) === null,
      );
    const shots = [];
    rehearsal.act(hide(REDS));
    while (rehearsal.scene().other.closeness.share < 1) {
      shots.push(fire(unfired()));
      rehearsal.act(shots.at(-1), STEP);
    }
    const played = duel("Red,computer");
    played.act(hide(REDS), ...shots);
    return { ...played, nextShot: fire(unfired()) };
  }

  test("going first, a shot asks once it knows your posts", () => {
    const { act, game, nextShot } = nearlyFound();
    act(STEP, nextShot);
    expect(game.question?.title).toBe("Fire on your last turn?");
    expect(act(CONFIRM, STEP).headline).toBe("Winner: Computer");
  });

  test("going first, an answer then says what is at stake", () => {
    const { act, game } = nearlyFound();
    act(STEP, mark(computersPosts(1)), { kind: "check" });
    expect(game.question.text).toMatch(/If it is wrong, you lose the duel/);
    expect(act(CONFIRM, STEP).headline).toBe("Draw");
  });

  test("a shot that is tapped before its progress shows asks too", () => {
    const { run, match, nextShot } = nearlyFound();
    const { coach, finish } = patientCoach();
    const { act, game } = control(openSaved(run, match.id), coach);
    act(nextShot);
    finish();
    finish();
    expect(game.question?.title).toBe("Fire on your last turn?");
  });

  test("it is told the same whatever you hid, until its shots show a difference", () => {
    const [three, five] = [REDS, ["B3", "G4", "D7", "I8", "E9"]].map((posts) => {
      const { coach, workers } = patientCoach();
      const match = openMatch(newRun().run, { game: "duel", players: "Red,computer", level: "fog" });
      unwrap(match.store.play(hide(posts)));
      control(match, coach);
      return workers.map(({ job }) => job);
    });
    expect(three.map(({ name }) => name)).toContain("duelMove");
    expect(three).toEqual(five);
  });

  test("its choices vary from duel to duel", () => {
    const firstShots = ["1", "2", "3", "4"].map((seed) => {
      const { act } = control(openMatch(newRun().run, { game: "duel", players: "novice,Red", seed }));
      return act(DEAL, STEP).other.shots[0].shot.cannon;
    });
    expect(new Set(firstShots).size).toBeGreaterThan(1);
  });

  test("your own result stays on the line after its reply, with the posts that it has found", () => {
    const { act, scene } = duel("Red,novice");
    expect(act(hide(REDS), fire("top-A"), STEP).line).toMatch(/^Shot 1 by Red: top-A → /);
    const cannons = [...scene().play.board.cannons.keys()];
    const found = () => cellsShown(scene().other.board, "found").length;
    while (found() === 0) act(fire(cannons.pop()), STEP);
    expect(scene().threat).toBe(`Novice has found ${found()} of your posts.`);
  });

  test("at the end it has missed no post if it gave no answer", () => {
    const { sides } = duel("Red,computer").act(hide(REDS), { kind: "give-up", isSure: true });
    expect(cellsShown(sides[1].board, "hidden")).toEqual(REDS);
  });

  test("on its last turn it answers", () => {
    const { act, events } = duel("Red,novice");
    expect(act(DEAL, mark(computersPosts(1)), CHECK, STEP).headline).toBe("Winner: Red");
    expect(events.filter(({ seat }) => seat === 1)).toMatchObject([{ kind: "answered", isRight: false }]);
  });

  test("a shot that is tapped while it thinks is fired after its move has been counted", () => {
    const { coach, finish } = patientCoach();
    const { act, scene } = duel("Red,novice", { coach });
    expect(act(DEAL, fire("top-A"), fire("left-4")).turns).toBe(1);
    finish();
    expect(scene().turns).toBe(2);
    finish();
    expect(scene().own.shots.map(({ shot }) => shot.cannon)).toEqual(["top-A", "left-4"]);
  });

  test("of several shots that are tapped while it thinks, only the last is fired", () => {
    const { coach, finish } = patientCoach();
    const { act, scene } = duel("Red,novice", { coach });
    act(DEAL, fire("top-A"), fire("left-4"), fire("left-5"), fire("left-6"));
    finish();
    finish();
    expect(scene().own.shots.map(({ shot }) => shot.cannon)).toEqual(["top-A", "left-6"]);
  });

  test("an answer that waits for its move asks first if the marks have changed", () => {
    const { coach, finish } = patientCoach();
    const { act, game } = duel("novice,Red", { coach });
    act(DEAL, mark(["C3", "F4", "G7"]), CHECK, { kind: "clear-all" }, mark(["B2", "G3", "A8"]));
    finish();
    expect(game.question?.text).toMatch(/^Your answer is B2, G3 and A8/);
  });

  test("its move waits for an open question", () => {
    const { act, game } = duel("Red,novice");
    expect(act(DEAL, fire("top-A"), { kind: "give-up" }, STEP)).toMatchObject({ turns: 1 });
    expect(game.question.title).toBe("Give up?");
    expect(act({ kind: "cancel" }, STEP).turns).toBe(2);
  });

  test("a failed worker stalls it until it is asked again, and drops a shot that waited", () => {
    let isBroken = true;
    const coach = new Coach((listeners) =>
      isBroken ? { send: listeners.onCrash, stop() {} } : startInlineWorker(listeners),
    );
    const { act } = duel("Red,novice", { coach });
    expect(act(DEAL, fire("top-A"), STEP, fire("left-4"))).toMatchObject({
      stall: { button: "Try again" },
      turns: 1,
    });
    isBroken = false;
    expect(act(STEP)).toMatchObject({ stall: null, turns: 2 });
  });

  test("two windows that both step make its move once", () => {
    const { run, match, act } = duel("Red,novice");
    act(DEAL, fire("top-A"));
    const second = control(openSaved(run, match.id));
    act(STEP);
    expect(second.act(STEP).turns).toBe(2);
    expect(run.saves.collect().games.map(({ log }) => log.length)).toEqual([3]);
  });
});

test("a window that follows another's hiding covers its own chosen cells", () => {
  const { run, match, act, scene } = duel("Red,Blue");
  act(GO_ON, mark(["A1"]));
  control(openSaved(run, match.id)).act(GO_ON, DEAL, CONFIRM);
  match.follow();
  expect(scene().phase).toBe("cover");
  expect(cellsShown(act(GO_ON).play.board, "post")).toEqual([]);
});

test.each(["easy", "fog"])("two computers play %s to the end", (level) => {
  expect(duel("computer,amateur", { level }).act(SKIP).headline).toMatch(/^(Winner|Draw)/);
});

test("each side is reviewed shot by shot, a computer's too", () => {
  const { act, game } = duel("computer,novice");
  for (const { seat, shots } of act(SKIP).sides) {
    const review = new ReviewController(game.reviewOf(seat), inlineCoach());
    review.connect();
    const reviewed = review.getSnapshot().scene.shots;
    expect(reviewed.map(({ text }) => text)).toEqual(shots.map(({ text }) => text));
    expect(reviewed.map(({ verdict }) => verdict)).not.toContain("");
  }
});

test("a review speaks to the only person, and of a computer", () => {
  const { act, game } = duel("Red,computer");
  act(DEAL);
  act({ kind: "give-up", isSure: true });
  const subtitles = [0, 1].map(
    (seat) => new ReviewController(game.reviewOf(seat), inlineCoach()).getSnapshot().scene.subtitle,
  );
  expect(subtitles).toEqual(["Your shots, one by one", "Computer's shots, one by one"]);
});

test.each(["novice,novice", "computer,novice"])(
  "with %s, a side's lesson does not speak to the reader",
  (players) => {
    const { act, game } = duel(players);
    const seat = act(SKIP).sides.find(({ isWinner }) => isWinner)?.seat ?? 0;
    const review = new ReviewController(game.reviewOf(seat), inlineCoach());
    review.connect();
    const { title, text } = review.getSnapshot().scene.page;
    expect(title).toMatch(/^The lesson/);
    expect(text).not.toMatch(/\byour?\b/i);
  },
);
