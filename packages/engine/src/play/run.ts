import { RunWithoutBook } from "./run-without-book.ts";
import { BOOK_JOBS } from "./session/book-jobs.ts";
import type { World } from "./session/world.ts";

/** One process or one page visit: the player's data on this device, and the ways into each game. */
export class Run extends RunWithoutBook {
  constructor(world: World) {
    super(world);
    this.addBook(BOOK_JOBS);
  }
}
