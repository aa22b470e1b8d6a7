/** Shapes, since a digit or a letter could be taken for a lane's name. None is round, as a post is. Each is 20 units across. */
export const PAIR_SHAPES = [
  "M0-9 9.5 8H-9.5Z",
  "M-7.5-7.5h15v15h-15Z",
  "M0-10 2.7-3.2 10-2.7 4.4 2 6.2 9 0 5.2-6.2 9-4.4 2-10-2.7-2.7-3.2Z",
  "M0 9C-17-3-5-13 0-4.5 5-13 17-3 0 9Z",
  "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6Z",
  "M0-10 7.5 0 0 10-7.5 0Z",
  "M6-8A9.2 9.2 0 1 0 6 8 9 9 0 0 1 6-8Z",
  "M-7-9H7L1.5 0 7 9H-7L-1.5 0Z",
  "M-9 7V-7l5 6 4-8 4 8 5-6V7Z",
  "M4-10-7 2h6l-3 8L7-2H1Z",
  "M0-9 9 0H6v8H-6V0h-3Z",
  "M-6 9V-9L9-3-3 2v7Z",
];
