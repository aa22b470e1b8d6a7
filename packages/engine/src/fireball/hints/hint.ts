// Which hint to give: a wrong mark, else an idea, else steps, else a cannon, else what the count alone proves.

import type { Message } from "../../core/words.ts";
import { hintsMessages } from "../../words/hints.ts";
import { cellsOf } from "../geometry.ts";
import { isRange, type PostCount } from "../post-count.ts";
import { countLayouts } from "../solver/count.ts";
import type { Meter } from "../solver/meter.ts";
import { markAt } from "../state.ts";
import type { FireballView } from "../view.ts";
import { certainHint, countHint } from "./certain-hint.ts";
import { bookLine, chooseShot, chooseShotRoughly } from "./choose-shot.ts";
import { couldBeAnswer } from "./hiding-places.ts";
import type { Hint } from "./hint-parts.ts";
import { hintFrom, pageOf, postValues, someLayout } from "./hint-parts.ts";
import { likelyIdeaHint } from "./idea-hint.ts";
import { provedMarks, withProof } from "./proof.ts";
import { riddleHint } from "./riddle-hint.ts";
import { roughShotHint, shotHint } from "./shot-hint.ts";
import { stepsHint, wayToAPost } from "./steps-hint.ts";
import { tutorialHint } from "./tutorial-hint.ts";
import { findWrongMark } from "./wrong-mark.ts";

/** While shots can still help, a longer or harder proof is more work than another shot. */
const FEW_STEPS = 5;
const EASY_TIER = 2;
/** Once they cannot, a proof this long is better than a bare count. */
const MANY_STEPS = 8;
/** Where counting alone takes more than this, as after a run of bounces, a whole tally would take seconds. */
const THICK_FOG_NODES = 150_000;

function whyItIsSafe(postCount: PostCount, count: number): Message[] {
  if (!isRange(postCount)) return [hintsMessages.onlyLayout()];
  const { min, max } = postCount;
  return [
    count === max ? hintsMessages.noRoomForMore({ count }) : hintsMessages.nowhereToHide(),
    hintsMessages.onlyLayoutInFog({ min, max }),
  ];
}

/** The player's own posts if they fit every shot, and otherwise some layout that does. */
function answerHint(view: FireballView, kind: "answer" | "guess", layouts: number, meter: Meter): Hint {
  const isMarked = couldBeAnswer(view, view.marks.post);
  const posts = isMarked ? view.marks.post : (someLayout(view, meter) ?? []);
  const text =
    layouts === 1
      ? [...whyItIsSafe(view.postCount, posts.length), hintsMessages.answerNow()]
      : [
          kind === "answer"
            ? hintsMessages.onlyTwinsLeft({ count: layouts })
            : hintsMessages.outOfShots({ count: layouts }),
          isMarked ? hintsMessages.yoursFits() : hintsMessages.oneThatFits(postValues(posts)),
        ];
  const title =
    layouts === 1 && isRange(view.postCount) ? hintsMessages.answerIsSafe() : hintsMessages.whatToDo();
  return hintFrom(kind, [pageOf("do", { title, text }, { found: posts })], { posts });
}

export function findHint(view: FireballView, meter: Meter): Hint {
  if (!view.traits.hasShotsToFire) return riddleHint(view, meter);
  if (view.traits.hasPostsOnShow && view.revealed !== null) return tutorialHint(view, view.revealed);
  const nodesBefore = meter.nodes;
  const counts = countLayouts(view, meter);
  const isThickFog = isRange(view.postCount) && meter.nodes - nodesBefore > THICK_FOG_NODES;
  const given = provedMarks(view, counts);
  const mistake = findWrongMark(view, counts, meter);
  if (mistake !== null) return withProof(mistake, view, given);
  if (counts.layouts === 1 && couldBeAnswer(view, given.posts)) return answerHint(view, "answer", 1, meter);

  const idea = likelyIdeaHint(view, counts, meter);
  if (idea !== null) return idea;
  const sure = cellsOf(view.size).filter(
    (cell) => counts.cells[cell] === counts.layouts && !given.posts.includes(cell),
  );
  const sureMaybes = sure.filter((cell) => markAt(view, cell) === "maybe");
  if (sureMaybes.length > 0) return withProof(certainHint(view, sureMaybes, given.posts), view, given);

  const canBeRough = isThickFog && sure.length === 0 && view.shotsLeft !== 0 && bookLine(view).length === 0;
  const roughCannon = canBeRough ? chooseShotRoughly(view, meter) : null;
  if (roughCannon !== null) return roughShotHint(view, counts, roughCannon, meter);

  const choice = counts.layouts === 1 ? null : chooseShot(view, meter);
  const canShotHelp = choice !== null && view.shotsLeft !== 0;
  const way = sure.length > 0 ? wayToAPost(view, given, canShotHelp ? EASY_TIER : 4) : null;
  if (way !== null && way.length <= (canShotHelp ? FEW_STEPS : MANY_STEPS)) return stepsHint(view, way);
  if (canShotHelp) return shotHint(view, counts, choice, meter);
  if (sure.length > 0) return withProof(countHint(sure), view, given);
  return answerHint(view, choice === null ? "answer" : "guess", counts.layouts, meter);
}
