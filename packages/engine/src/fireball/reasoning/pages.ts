import type { Cell } from "../geometry.ts";
import { inReadingOrder } from "../geometry.ts";
import type { Claim } from "../pictures/claims.ts";
import { fitsAPage, type Panel, pageOfPanel } from "../pictures/page.ts";
import type { CaptionedPicture } from "../pictures/picture.ts";
import { pictureOf } from "../pictures/picture.ts";
import { passagesOf } from "./passages.ts";
import type { Step } from "./steps.ts";
import { TECHNIQUES } from "./techniques.ts";

/** Shades the posts that are sought, unless the panel has a sign of its own for them. */
function withGoalInSight({ claims, picture }: Panel, sought: readonly Cell[]): Panel {
  const { found, known, supposed } = picture;
  const drawn = [...found, ...known.posts, ...supposed.posts, ...supposed.empties];
  return { claims, picture: { ...picture, shaded: sought.filter((post) => !drawn.includes(post)) } };
}

/**
 * Alike steps are told as one. A proof of several steps first says which posts it leads to: those that are
 * `sought`, which then stay in sight, or else all that it finds.
 */
export function pagesOfSteps(steps: readonly Step[], sought: readonly Cell[] = []): CaptionedPicture[] {
  const size = steps[0]?.board.size ?? 0;
  const passages = passagesOf(steps);
  const titled = passages.flatMap(({ technique, panels }, at) => {
    const count = passages.length > 1 ? `Step ${at + 1} of ${passages.length}` : "";
    return panels.map((panel, part) => {
      const name = TECHNIQUES[technique];
      const more = part > 0 ? `, part ${part + 1}` : "";
      return {
        title: count ? `${count}${more}: ${name}` : name + more,
        panel: withGoalInSight(panel, sought),
      };
    });
  });
  const [first] = titled;
  const pages = titled.map(({ title, panel }) => pageOfPanel(title, size, panel));
  const found = steps.flatMap((step) => step.posts);
  const posts = inReadingOrder(sought.length > 0 ? sought : found);
  if (first === undefined || passages.length < 2 || posts.length === 0) return pages;

  const goal: Claim = { kind: "goal", posts, steps: passages.length };
  const opening = (...claims: Claim[]): CaptionedPicture =>
    pageOfPanel("The proof", size, { claims, picture: pictureOf("", { found: posts }) });
  const earlier = found.slice(
    0,
    found.findIndex((post) => posts.includes(post)),
  );
  if (earlier.length > 0) return [opening(goal, { kind: "first", posts: earlier }), ...pages];

  const claims = [goal, ...first.panel.claims];
  if (!fitsAPage(claims, size, "naming")) return [opening(goal), ...pages];
  return [pageOfPanel(first.title, size, { ...first.panel, claims }), ...pages.slice(1)];
}
