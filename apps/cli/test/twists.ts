// Twists by their codes, which always open the same riddle, as a seed need not.

export const TURNS_AND_EMBERS = {
  code: "0D0T6ZHAGNFS2YRD9P5Z0QJ950RK5S3QSM1W96E28BBG",
  posts: "H1 A5 B5 G5 H6",
};

export const MIRRORS_AND_TANGLE = {
  code: "0DKHKNQ2X916F553VHS8VQKEY334X0ZMEQE9NK29",
  posts: "E2 H2 D4 B8 F8",
};
