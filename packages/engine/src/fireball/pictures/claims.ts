// What the page of an idea or a proof says, as data that a test can check without reading English.

import type { Shot, ShotResult } from "../flight.ts";
import type { Cannon, Cell } from "../geometry.ts";
import type { IdeaName, Stop } from "../ideas/idea.ts";
import type { Settled } from "../reasoning/knowledge.ts";

export type Claim = IdeaClaim | StepClaim;

export type ClaimOf<Kind extends Claim["kind"]> = Extract<Claim, { kind: Kind }>;

/** Each is about a board with only the posts that the idea starts from, and those that the claim names. `posts` are the idea's own. */
type IdeaClaim =
  | { readonly kind: "look"; readonly shots: readonly Shot[] }
  | { readonly kind: "ask-longer" | "ask-simplest" | "ask-fewest" }
  | { readonly kind: "ask-others"; readonly count: number }
  /** Where the one ball ended, and for a U-turn or a zigzag, on which side. */
  | { readonly kind: "result"; readonly shot: Shot; readonly idea: IdeaName }
  /** It needs no new post, and meets none at all or some earlier ones. */
  | { readonly kind: "clear-lanes" | "no-new-post" }
  /** It turns once, at `corner`, and the post is diagonally past that. */
  | { readonly kind: "one-turn"; readonly corner: Cell; readonly post: Cell }
  /** It turns twice, and an earlier post makes one of the turns or none. */
  | { readonly kind: "two-turns"; readonly posts: readonly Cell[]; readonly found: Cell | null }
  /** It meets these earlier posts, but they do not give its result. */
  | { readonly kind: "steered"; readonly by: readonly Cell[] }
  | {
      readonly kind: "many-turns";
      readonly posts: readonly Cell[];
      readonly shot: Shot;
      readonly turns: number;
    }
  | { readonly kind: "stopped"; readonly posts: readonly Cell[]; readonly stop: Stop }
  /** Every rival that is as simple has a post on one of these cells. `wouldSpoil` if that post would spoil an explained shot. */
  | { readonly kind: "taken-empty"; readonly cells: readonly Cell[]; readonly wouldSpoil: boolean }
  /** These shots are not explained yet. `left` is the most posts that can be left, if that is too few for one each. */
  | { readonly kind: "all-need"; readonly shots: readonly Shot[]; readonly left: number | null }
  /** These shots need no new post, but meet this one and keep their results. */
  | { readonly kind: "also-meets"; readonly shots: readonly Shot[]; readonly post: Cell }
  /** `post` is the one simplest route of `shot`, and with it `others` go wrong. */
  | { readonly kind: "tempting"; readonly post: Cell; readonly shot: Shot; readonly others: readonly Shot[] }
  /** An explanation with the tempting post has at least `fewest` new posts. Null if too few are left. */
  | { readonly kind: "costly"; readonly post: Cell; readonly fewest: number | null }
  /** The one new post explains every shot, and `jobs` of the balls meet it. */
  | { readonly kind: "shared"; readonly post: Cell; readonly jobs: number; readonly shotCount: number }
  /** The balls that meet each of these posts. */
  | { readonly kind: "serves"; readonly uses: readonly { post: Cell; shots: readonly Shot[] }[] }
  /** `post` would explain the shot, but then `spoils` would go wrong. */
  | { readonly kind: "shortcut"; readonly post: Cell; readonly shot: Shot; readonly spoils: Shot }
  /** The shot has other routes with no more posts, and each breaks a shot when it stands with the others' posts. */
  | { readonly kind: "clash"; readonly shot: Shot }
  /** The new posts explain every shot. */
  | { readonly kind: "simplest"; readonly posts: readonly Cell[]; readonly shotCount: number }
  /** The new posts are likely together, and every layout that fits has the `certain` ones. */
  | { readonly kind: "certainty"; readonly posts: readonly Cell[]; readonly certain: readonly Cell[] }
  /** The new posts are in the answer, but not in every layout that fits. */
  | { readonly kind: "unproved" };

/** A post is "new" if it is neither settled nor supposed by a what-if. */
type StepClaim =
  | { readonly kind: "goal"; readonly posts: readonly Cell[]; readonly steps: number }
  /** The steps find these other posts before any that are sought. */
  | { readonly kind: "first"; readonly posts: readonly Cell[] }
  | { readonly kind: "conclusion"; readonly facts: Settled }
  | { readonly kind: "last-cells"; readonly count: number }
  | { readonly kind: "shot"; readonly shot: Shot; readonly from: Cannon }
  /** The first new post that the ball meets, after `first` if that is given, is on none of these cells. */
  | {
      readonly kind: "sweep";
      readonly cells: readonly Cell[];
      readonly first?: Cell;
      readonly isLastPost: boolean;
    }
  /** The first new post that it meets is this one. */
  | { readonly kind: "only"; readonly post: Cell }
  /** A post on any of these cells would keep the ball from coming out. */
  | { readonly kind: "blocks"; readonly cells: readonly Cell[] }
  /** A post on any of these cells would change the result of one of the shots. */
  | {
      readonly kind: "spoils";
      readonly cells: readonly Cell[];
      readonly shots: readonly Shot[];
      readonly isLastPost: boolean;
    }
  | { readonly kind: "every-way"; readonly facts: Settled }
  /** Takes `first` for the first new post that the ball meets. The `alike` cells fail too, in that role. */
  | { readonly kind: "case"; readonly first: Cell; readonly alike: readonly Cell[] }
  /** Opens a what-if. With `isExample`, it stands for several that the same shots refute. */
  | { readonly kind: "suppose"; readonly cell: Cell; readonly hasPost: boolean; readonly isExample: boolean }
  | { readonly kind: "forces"; readonly shot: Shot; readonly facts: Settled }
  /** Through just the posts that are drawn, the shot would have this other result. */
  | { readonly kind: "strays"; readonly shot: Shot; readonly from: Cannon; readonly result: ShotResult }
  /** No layout explains the shot. `cells` are where one more post was tried. */
  | { readonly kind: "no-rescue"; readonly cells: readonly Cell[]; readonly isOutOfPosts: boolean };
