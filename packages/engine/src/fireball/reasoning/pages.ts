import type { Message } from "../../core/words.ts";
import { proofsMessages } from "../../words/proofs.ts";
import type { Cell } from "../geometry.ts";
import { inReadingOrder } from "../geometry.ts";
import { type Claim, fitsAPage, type Panel, pageOfPanel } from "../pictures/page.ts";
import type { CaptionedPicture } from "../pictures/picture.ts";
import { pictureOf } from "../pictures/picture.ts";
import type { Settled } from "./knowledge.ts";
import { passagesOf } from "./passages.ts";
import type { Step } from "./steps.ts";
import { TECHNIQUES } from "./techniques.ts";

export interface StepPage extends CaptionedPicture {
  /** The cells that it proves. Null if it only leads up to some. */
  readonly settles: Settled | null;
}

function pageOfStep(title: Message, panel: Panel): StepPage {
  return {
    ...pageOfPanel(title, panel),
    settles: panel.claims.find(({ settles }) => settles)?.settles ?? null,
  };
}

/** Shades the posts that are sought, unless the panel has a sign of its own for them. */
function withGoalInSight({ claims, picture }: Panel, sought: readonly Cell[]): Panel {
  const { found, known, supposed } = picture;
  const drawn = [...found, ...known.posts, ...supposed.posts, ...supposed.empties];
  return { claims, picture: { ...picture, shaded: sought.filter((post) => !drawn.includes(post)) } };
}

function titleOf(technique: string, step: number, steps: number, part: number): Message {
  if (steps === 1) return proofsMessages.onlyStepTitle({ technique, part });
  return proofsMessages.stepTitle({ step, steps, technique, part });
}

/**
 * Alike steps are told as one. A proof of several steps first says which posts it leads to: those that are
 * `sought`, which then stay in sight, or else all that it finds.
 */
export function pagesOfSteps(steps: readonly Step[], sought: readonly Cell[] = []): StepPage[] {
  const passages = passagesOf(steps);
  const titled = passages.flatMap(({ technique, panels }, at) =>
    panels.map((panel, part) => ({
      title: titleOf(TECHNIQUES[technique](), at + 1, passages.length, part + 1),
      panel: withGoalInSight(panel, sought),
    })),
  );
  const [first] = titled;
  const pages = titled.map(({ title, panel }) => pageOfStep(title, panel));
  const found = steps.flatMap((step) => step.posts);
  const posts = inReadingOrder(sought.length > 0 ? sought : found);
  if (first === undefined || passages.length < 2 || posts.length === 0) return pages;

  const goal: Claim = {
    naming: proofsMessages.goal({ count: posts.length, posts, steps: passages.length }),
    names: posts.length,
  };
  const opening = (...claims: Claim[]): StepPage =>
    pageOfStep(proofsMessages.title(), { claims, picture: pictureOf("", { found: posts }) });
  const earlier = found.slice(
    0,
    found.findIndex((post) => posts.includes(post)),
  );
  if (earlier.length > 0)
    return [
      opening(goal, { naming: proofsMessages.firstOthers({ count: earlier.length, posts: earlier }) }),
      ...pages,
    ];

  const claims = [goal, ...first.panel.claims];
  if (!fitsAPage(claims, "naming")) return [opening(goal), ...pages];
  return [pageOfStep(first.title, { ...first.panel, claims }), ...pages.slice(1)];
}
