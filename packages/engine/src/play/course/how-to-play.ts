// The rules in a few sentences, as both apps show them.
import { BLACK_BOX_EXPLAINED } from "../../fireball/wording.ts";

export const HOW_TO_PLAY = {
  fireball: [
    "Posts are hidden on the board. Fire cannons into it, see where each ball comes out, and work out where the posts are.",
    "Shots are limited, but repeating one is free, and so is firing from where a ball came out.",
    "Mark your guesses, then check your answer. You answer once, and several layouts may explain your shots so far.",
  ],
  riddle:
    "In a riddle the shots have been fired for you, and you get no more. Mark the posts that explain them all. There is exactly one answer, and you can reach it without guessing.",
  fog: "In fog you are not told how many posts there are, only that there are 3 to 6. Your answer must have them all, so make sure that there is nothing more to find.",
  blackBox: BLACK_BOX_EXPLAINED,
  duel: "Each player hides posts for the other, and then they take turns. A turn is one new shot or one answer. The first right answer wins, and a third wrong one puts you out.",
  table:
    "Each player in turn keeps throwing until they are stuck, and the lowest score wins the round. Whoever wins the most rounds wins the match.",
  seats: "A computer plays to win. A novice is an easy computer player that just guesses.",
  dice: [
    "Twelve tiles and two dice. On each roll, remove either both tiles that match the dice (values) or the one that matches their sum. On doubles only the sum is allowed.",
    "The game ends when a roll has no move. Your score is the sum of the tiles still standing, and low is good.",
    "In Shut the Box you remove any tiles that add up to the roll. With nine or ten tiles you may throw one die once every tile above 6 is down.",
  ],
} as const;

export const ABOUT = [
  "Tinderbox is two small thinking games. Fireball is a cousin of Black Box, and Elimination of Shut the Box.",
  "Every dealt puzzle has exactly one answer, and the coach's counts are exact. It sees only what you see.",
  "There is no server, account or tracking: your games stay on this device. It is free software under the MIT licence.",
] as const;
