import { BOUNCES } from "../../fireball/bounces.ts";
import { fly } from "../../fireball/flight.ts";
import { howToPlayWords } from "../../words/how-to-play.ts";
import type { DiagramScene } from "../games/fireball/diagram.ts";
import { describedDiagram } from "../games/fireball/diagram.ts";
import type { Fired } from "../games/fireball/shooting.ts";
import { firedOf } from "../games/fireball/shooting.ts";

/** One way that a ball flies, as the rules show it. */
export interface BouncePage extends DiagramScene {
  readonly title: string;
  readonly explanation: string;
  readonly fired: Fired;
  /** The posts and the ball's whole way. */
  readonly caption: string;
}

export function bouncePages(): BouncePage[] {
  return BOUNCES.map(({ title, explanation, field, cannon }) => {
    const flight = fly(field, cannon);
    const fired = firedOf(field.size, flight, flight);
    const caption = howToPlayWords.bounceCaption({
      count: field.posts.length,
      posts: field.posts,
      flight: fired.fullText,
    });
    return { ...describedDiagram(field, [cannon]), title, explanation, fired, caption };
  });
}
