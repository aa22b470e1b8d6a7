import { expect, test } from "vitest";
import { controlled, fire, mark, newRun, openCode, patientCoach } from "../../../../test/games.ts";
import { unwrap } from "../../../core/result.ts";
import { LessonController } from "../../course/controller.ts";
import { findLesson } from "../../course/lessons.ts";
import { FireballController } from "./controller.ts";

const EXPERT = "086P40N3QDFDWPRVV55VYDS7FCSCGKKK5ST8HTG";

function hinted(match, ...moves) {
  const playing = controlled(FireballController, match);
  playing.act(...moves, "hint");
  playing.finish();
  return playing;
}

const atCorner = () => hinted(newRun().fireball({ layout: "C3", size: "5" }), fire("top-B"));
const inRiddle = (...moves) => hinted(openCode(newRun().run, EXPERT), ...moves);

test("the marks and the proof are offered from the idea's page on", () => {
  const { act, scene } = atCorner();
  expect(scene().hint).toMatchObject({ main: { kind: "hint" }, canProve: false });
  expect(act("hint").scene.hint).toMatchObject({
    title: "Corner",
    main: { label: "Mark it" },
    canProve: true,
  });
});

test("a proof costs no further hint, and leads back to the idea", () => {
  const { act, finish, scene, match } = atCorner();
  expect(act("hint", "prove").scene.hint).toMatchObject({ isProof: true, isThinking: true });
  finish();
  expect(scene().hint).toMatchObject({ showsKey: true, text: expect.stringContaining("C3") });
  expect(act("hint-back").scene.hint).toMatchObject({ title: "Corner", isProof: false });
  expect(match.store.getSnapshot().hints).toBe(1);
});

test("a proof whose worker failed can be tried again", () => {
  const { act, finish, scene, workers } = atCorner();
  act("hint", "prove");
  workers[0].onCrash();
  expect(scene().hint).toMatchObject({ hasFailed: true, moreLabel: "Try again" });
  act("hint");
  finish();
  expect(scene().hint).toMatchObject({ isProof: true, hasFailed: false, showsKey: true });
});

test("advice on a shot is one page, with its button and nothing to prove", () => {
  const { act, scene } = hinted(newRun().fireball({ layout: "C3", size: "5" }));
  expect(scene().hint).toMatchObject({ moreLabel: null, main: { label: "Fire it" }, canProve: false });
  expect(act("prove").notice.text).toContain("no proof");
});

test("advice on a shot goes when a maybe becomes a post", () => {
  const { act, scene } = hinted(newRun().fireball({ layout: "C3", size: "5" }), mark(["C3"], "maybe"));
  expect(scene().hint.main.label).toBe("Fire it");
  expect(act(mark(["C3"])).scene.hint).toBeNull();
});

test("an idea stays beside a new note, and goes with a mark that it took as given", () => {
  const { act } = inRiddle(mark(["D2"]));
  expect(act(mark(["J10"], "empty")).scene.hint).not.toBeNull();
  expect(act(mark(["D2"], null)).scene.hint).toBeNull();
});

test("a verdict on the marks gives way to a hint's own paths", () => {
  const { act } = inRiddle("paths");
  expect(act("hint").scene).toMatchObject({ pathsText: null, shots: { 0: { fits: null } } });
  expect(act("hide-hint").scene.pathsText).toContain("Your marks explain");
});

test("a wrong try's words, its path and the shot list all leave a maybe out", () => {
  const lesson = new LessonController(newRun().run, unwrap(findLesson("one-turn-1")), patientCoach().coach);
  lesson.connect();
  for (const action of [{ kind: "paths" }, mark(["D2"], "maybe"), mark(["A5"])]) lesson.dispatch(action);
  const { text, play } = lesson.getSnapshot().scene;
  expect(text).toContain("would come out at right-1");
  expect(play.board.paths[0].route.at(-1)).toEqual(play.board.cannons.get("right-1").point);
  expect([play.shots[0].fits, play.board.cells.get("D2").recedes]).toEqual([null, true]);
  expect(play.words.paths[1]).toContain("right-1");
});

test("no result is ticked or crossed beside a hint's own paths", () => {
  const { act } = hinted(newRun().fireball({ layout: "C3", size: "5" }), fire("top-B"), mark(["B4"]));
  expect(act("hint").scene.board.cannons.get("top-B").fit).toBeNull();
  expect(act("hide-hint").scene.board.cannons.get("top-B").fit).toBe("contradicted");
});

const signed = ({ board }, sign) =>
  [...board.cells.values()].filter(({ drawn }) => drawn === sign).map(({ cell }) => cell);

/** Reads on to the next page that has something to mark. */
function readToMarks(playing) {
  for (let turns = 0; turns < 20 && playing.scene().hint.main.kind === "hint"; turns++) playing.act("hint");
  return playing;
}

/** Its first idea has two posts. */
const atTwoPosts = () =>
  hinted(
    newRun().fireball({ layout: "C1 F1 F6", size: "6" }),
    ...["right-3", "bottom-D", "left-2"].map((cannon) => fire(cannon)),
    mark(["C1"]),
  );

test("a post that is only likely is drawn as a maybe", () => {
  const { scene } = readToMarks(hinted(newRun().fireball({ layout: "C3 H8 F6 I5" }), fire("top-B")));
  expect([signed(scene(), "found"), signed(scene(), "likely")]).toEqual([[], ["C3"]]);
});

test("the button marks what its page shows, and the next post's page opens", () => {
  const { act, scene, match } = readToMarks(atTwoPosts());
  const first = signed(scene(), "found");
  act("apply");
  expect(match.store.view.marks.post).toEqual(["C1", ...first]);
  expect(signed(scene(), "found")).toEqual(["F1", "F6"].filter((post) => post !== first[0]));
});

test("marking a page's post by hand reads on too", () => {
  const { act, scene } = readToMarks(atTwoPosts());
  const [first] = signed(scene(), "found");
  act(mark([first]));
  expect(scene().hint.main.label).toBe("Mark it");
  expect(signed(scene(), "found")).not.toContain(first);
});

test("a player who answers a hint's question is not shown the idea unasked", () => {
  expect(atTwoPosts().act(mark(["F1"])).scene.hint).toBeNull();
});

test("a page of a proof that settles nothing has nothing to mark", () => {
  const { act, finish, scene } = readToMarks(atTwoPosts());
  act("prove");
  finish();
  while (scene().hint.moreLabel !== null && scene().hint.main.kind === "apply") act("hint");
  expect(act("apply").notice.text).toBe("This page has nothing to mark.");
});

test("in a proof, nothing is marked but what the page shows", () => {
  const playing = readToMarks(inRiddle());
  const { act, finish, scene, match } = playing;
  act("prove");
  finish();
  const showsPost = () => [...scene().board.cells.values()].some(({ advice }) => advice === "post");
  while (scene().hint.moreLabel !== null && !showsPost()) act("hint");
  const ringed = signed(scene(), "found");
  act("apply");
  expect(match.store.view.marks.post).toEqual(ringed);
});

test("a post that has been marked is not drawn as supposed on the next page", () => {
  expect(signed(readToMarks(atTwoPosts()).act("apply").scene, "supposed")).toEqual([]);
});

test("a proof reads on from each page that is marked, to the hint's post", () => {
  const { act, finish, scene, match } = readToMarks(inRiddle());
  act("prove");
  finish();
  for (let pages = 0; pages < 80 && scene().hint?.isProof; pages++) act(scene().hint.main.kind);
  expect(match.store.view.marks.post).toContain("D2");
});
