import { ANSWER, cannon, cell, giveUp, openDetails, press, readHint } from "./player.ts";

const click =
  (...names) =>
  (page) =>
    press(page, ...names);

/** A tour of every screen and state. Each stop goes on from the last, and is ready when its text shows. */
export const TOUR = [
  ["home", (page) => page.goto("#/"), "Today's Fireball"],
  ["no stats", (page) => page.goto("#/stats"), "Finish a game"],
  ["new Fireball", (page) => page.goto("#/fireball?seed=ember"), "18 shots left"],
  [
    "marks and paths",
    async (page) => {
      for (const name of ["top-B", "right-5", "top-H", "right-8"]) await cannon(page, name).click();
      for (const name of ["C3", "D6", "I7", "F9"]) await cell(page, name).click();
      await click("Empty", /^J1,/, "Empty", "More", "Paths")(page);
    },
    "contradict",
  ],
  ["keys", (page) => page.keyboard.press("?"), "Go to the board"],
  ["pause", click("Close", "More", "Pause"), "Paused"],
  ["more", click("Close", "More", "Turn Paths off", "More"), "Give up"],
  ["help question", click("Odds"), "sets no record"],
  ["odds", click(/^Show/), "Each number on the board"],
  ["hint", click("Hide", "Hint"), "Why?"],
  ["hint's reason", click("Why?"), "No layout that fits"],
  ["contradiction", click("Hide", ANSWER), "answer anyway"],
  ["loss", click(/^Yes/), "You found"],
  ["share", click("Share"), "Other codes"],
  ["review", click("Close", "Review"), "The lesson"],
  ["review of a shot", click("Next shot"), "Strong shot."],
  ["ideas", click("The ideas"), "The ideas, page 1"],
  ["new puzzle", click("Back to the game", "More", "New puzzle"), "Custom board"],
  ["tutorial", click(/^Tutorial/, "Fire left-4"), "1 shot fired"],
  [
    "win",
    async (page) => {
      await page.goto("#/fireball?level=easy&seed=ember");
      await click("Fire top-E", "Fire left-6", /^F7,/, /^D8,/, /^H8,/, ANSWER, /^Yes/)(page);
    },
    /par \d/,
  ],
  [
    "daily",
    async (page) => {
      await page.goto("#/daily");
      await giveUp(page);
    },
    "You gave up",
  ],
  ["dice", (page) => page.goto("#/elimination?seed=ember"), "On the board"],
  ["dice over", click(/^Sum/, /^Values/, /^Sum/), "your choices cost"],
  ["dice review", click("Review"), "came from"],
  ["dice rules", click("Close", "More", "New game"), "Shut the Box 12"],
  [
    "picking tiles",
    async (page) => {
      await page.goto("#/elimination?rules=shut-the-box&rolls=4+3");
      await click(/^Tile 2,/, "Hint")(page);
    },
    "To clear",
  ],
  [
    "house rules",
    (page) =>
      page.goto(
        `#/elimination?rules=shut-the-box&scoring=digits&one-die=never&players=${"W".repeat(20)},Blue`,
      ),
    "as one number",
  ],
  ["table setup", (page) => page.goto("#/table"), "Start the match"],
  [
    "table",
    (page) => page.goto("#/elimination?players=Red,Blue&rounds=1&rolls=1+1,1+1,2+2,2+2"),
    "First to play",
  ],
  ["turn's end", click("Throw the dice", "Sum 2", "Throw the dice"), "Red scored 76"],
  ["table over", click("Start Blue's turn", "Throw the dice", "Sum 4", "Throw the dice"), "Winner: Blue"],
  ["table review", click("Review"), "The chance of winning the round against"],
  ["scores by round", click("Close", "More", "Scores by round"), "(won)"],
  ["duel setup", (page) => page.goto("#/duel"), "Start the duel"],
  ["duel against a computer", click("Start the duel", "Deal for me", "Fire top-B"), "1 shot"],
  ["duel's cover", (page) => page.goto(`#/duel?players=${"W".repeat(20)},Blue&seed=1`), "look away"],
  ["twin", click(/^Ready/, /^A1,/, /^A3,/, /^B2,/, /^F6,/, "Hide them"), "the same result"],
  ["hand-over", click("Move and hide", /^Ready/, "Deal for me", /^Start/, "Fire top-B"), "turn is over"],
  ["duel over", giveUp, "Winner: Blue"],
  ["stats", (page) => page.goto("#/stats"), "Games by score"],
  ["learn", (page) => page.goto("#/learn"), "Start the course"],
  ["example", (page) => page.goto("#/learn/two-turns-example"), "Two turns the same way"],
  ["choosing", (page) => page.goto("#/learn/choosing-1"), "one shot left"],
  [
    "the way in",
    async (page) => {
      await page.goto("#/fireball?layout=C1,F1,F6&size=6");
      for (const name of ["right-3", "bottom-D", "left-2"]) await cannon(page, name).click();
      await cell(page, "C1").click();
      await press(page, "Hint", "A way in");
    },
    "Where must it turn next?",
  ],
  ["riddle", (page) => page.goto("#/riddle?grade=easy&seed=1"), "shots explained"],
  [
    "route",
    async (page) => {
      await page.locator(".cannon.spent").first().focus();
      for (const key of ["d", "ArrowDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    },
    "a post outside the board",
  ],
  ["where to look", click("Hint", /^Show/), "Where to look"],
  ["idea", readHint, "Mark it"],
  ["idea's details", openDetails, "Prove it"],
  ["idea's proof", click("Prove it"), "the post in question"],
  ["wrong try", click("Hide", /^A1,/, /^A2,/, /^A3,/), "Not yet"],
  ["riddle given up", giveUp, "Another riddle"],
  ["riddle's picture", click("More", "Share as a picture"), "Save"],
  ["solution", click("Close", "Solution"), "The ideas, page 1"],
  ["twist", (page) => page.goto("#/riddle?twist=turns,embers&seed=7"), "An ember marks a cell"],
  ["calendar", (page) => page.goto("#/calendar"), "any past day"],
  ["lesson", (page) => page.goto("#/learn/a-deflection"), "Chapter 1"],
  ["lesson done", click("It comes out at top-C"), "Next board"],
  [
    "chapter's end",
    async (page) => {
      await page.goto("#/learn/two-jobs-6");
      await click(/^H1,/, /^A2,/, /^E3,/)(page);
    },
    "Next comes",
  ],
  [
    "key idea",
    async (page) => {
      await page.goto("#/riddle?grade=hard&seed=7");
      await click(/^F3,/, /^J4,/, /^G6,/, /^A8,/, /^D8,/)(page);
    },
    "Two posts, one shared",
  ],
  ["dice lesson", (page) => page.goto("#/learn/dice"), "Take down either"],
  ["make", (page) => page.goto("#/make?layout=A1,A3,B2,F6"), "It has a twin"],
  ["sheet", (page) => page.goto("#/print?grade=easy&count=2&seed=7"), "This prints"],
  ["sheet with answers", click("Show the answers"), "The dots are the posts"],
  ["open", (page) => page.goto("#/open"), "A share code"],
  ["settings", (page) => page.goto("#/settings"), "Theme"],
  ["erase offer", click("Erase everything"), "An export lets you"],
  ["erase question", click("Go on without an export"), "cannot be undone"],
  ["about", (page) => page.goto("#/about"), "Version"],
  [
    "spoiler",
    async (page) => {
      await page.goto("#/fireball?level=easy&seed=7");
      await page.goto("#/fireball?level=easy&seed=7&tutorial");
    },
    "Play it first",
  ],
  ["bad link", (page) => page.goto("#/fireball?posts=101"), "does not work"],
  [
    "little room",
    async (page) => {
      await page.evaluate(() => localStorage.setItem("tinderbox/filler", "x".repeat(4_100_000)));
      await page.goto("#/");
    },
    "Room for games is running out",
  ],
  ["exported", click("Export"), "Exported"],
];
