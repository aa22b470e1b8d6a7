export type SeatNumber = 0 | 1;
