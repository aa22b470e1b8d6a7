import { endsOf } from "../../../src/fireball/shots.ts";
import { areSame, holds } from "../layouts.ts";
import { flightOf, named, saidOn, wasFired } from "../shots.ts";

const without = (cells, others) => cells.filter((cell) => !others.includes(cell));
const cannonOf = (page) =>
  (saidOn(page, "telltale.ruledOut") ?? saidOn(page, "telltale.wouldHaveShown")).cannon;
const truthOf = (view, cannon) => flightOf(view, view.revealed.posts, cannon).result;
const tells = (view, cannon) => truthOf(view, cannon) !== flightOf(view, view.marks.post, cannon).result;

export const checks = {
  missedPosts: ({ posts }, { view: { marks, revealed } }) =>
    holds(revealed.posts, { posts: marks.post }) && areSame(posts, without(revealed.posts, marks.post)),
  extraPosts: ({ cellChoices }, { view }) =>
    areSame(cellChoices, without(view.marks.post, view.revealed.posts)),
  ruledOut: ({ cannon }, { view }) => endsOf(view.shots).includes(cannon) && tells(view, cannon),
  wouldHaveShown: ({ cannon }, { view }) =>
    tells(view, cannon) && !endsOf(view.shots).some((end) => tells(view, end)),
  ballDid: (values, { view, page }) => wasFired(view, cannonOf(page), named(values)),
  ballDoes: (values, { view, page }) => truthOf(view, cannonOf(page)) === named(values),
  ballWould: (values, { view, page }) =>
    flightOf(view, view.marks.post, cannonOf(page)).result === named(values),
};
