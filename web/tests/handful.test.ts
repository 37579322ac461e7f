import { expect, test } from "vitest";
import { type Roll, readHandful } from "../src/components/handful";

const hits: Roll = { count: 3, sides: 6, target: 4, countsSixes: false };
const shots: Roll = { ...hits, countsSixes: true };
const total: Roll = { ...hits, count: 2, target: 0 };
const d10: Roll = { count: 1, sides: 10, target: 8, countsSixes: false };
const d100: Roll = { ...d10, sides: 100, target: 0 };

test.each([
  ["0", d10, "10"],
  ["10", d10, "10"],
  ["1", d10, "1"],
  ["=0", d10, "=0"],
  ["00", d100, "100"],
  ["07", d100, "7"],
  ["100", d100, "100"],
  ["", hits, ""],
  ["a", hits, "all"],
  ["2", hits, "=2"],
  ["0", hits, "=0"],
  ["351", hits, "3 5 1"],
  [" 3, 5 1", hits, "3 5 1"],
  ["1", { ...hits, count: 1 }, "1"],
  ["=1", { ...hits, count: 1 }, "=1"],
  ["10", total, "=10"],
  ["34", total, "3 4"],
  ["=12", total, "=12"],
  ["2,1", shots, "=2,1"],
  ["0", shots, "=0"],
  ["2", { ...shots, target: 6 }, "=2,2"],
])("“%s” is understood", (typed, roll, answer) => {
  expect(readHandful(typed, roll)).toEqual({ answer });
});

test.each([
  ["4", hits],
  ["11", d10],
  ["101", d100],
  ["3 7", d100],
  ["357", hits],
  ["35", hits],
  ["-1", hits],
  ["two", hits],
  ["1", total],
  ["1,2", shots],
])("“%s” is refused", (typed, roll) => {
  expect(readHandful(typed, roll)).toHaveProperty("problem");
});

test("a count of hits still lacks its sixes", () => {
  expect(readHandful("2", shots)).toEqual({ successes: 2 });
});

test("12 on two dice is neither guessed to be a total nor a 1 and a 2", () => {
  expect(readHandful("12", total)).toEqual({
    problem: expect.stringContaining("Type 1 2 for the faces, or =12 for the total"),
  });
});
