import { expect, test } from "vitest";
import { nameCells, nameSubject } from "./cell-names.ts";

const cells = (text) => text.split(" ");

test("whole lanes, runs and blocks are named as such, and no cell is left out", () => {
  expect(nameCells(4, cells("A1 B1 C1 D1 A2 B2 C2 D2 C4"))).toEqual(["rows 1 and 2", "C4"]);
  expect(nameCells(5, cells("B1 B2 B3 D4 E4 D5 E5"))).toEqual(["the block D4 to E5", "B1 to B3"]);
});

test("a subject starts with a capital, and its verb agrees", () => {
  expect(nameSubject(4, cells("A1 A2 A3 A4"))).toEqual({ placeList: ["Column A"], isOne: true });
  expect(nameSubject(4, cells("A1 B1 C1"))).toEqual({ placeList: ["A1 to C1"], isOne: false });
  expect(nameSubject(4, cells("A1 C1"))).toEqual({ placeList: ["A1", "C1"], isOne: false });
});
