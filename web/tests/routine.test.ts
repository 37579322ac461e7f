import { expect, test } from "vitest";
import { passagesOf } from "../src/components/routine";
import type { LogEntry } from "../src/protocol/generated";

const logOf = (...texts: string[]): LogEntry[] =>
  texts.map((text) => ({ kind: text.startsWith("Turn") ? "turn" : "step", text, rules: [] }));

const read = (log: LogEntry[], first: number, folds: boolean) =>
  passagesOf(log, first, folds).map(({ entries }) => entries.map(({ text }) => text).join("+"));

const siege = logOf("Turn 1", "a", "b", "Turn 2", "a", "b", "Turn 3", "a", "b", "news", "a");

test("lines are folded from their third telling, and never with the news", () => {
  expect(read(siege, 3, true)).toEqual(["Turn 2", "a", "b", "Turn 3", "a+b", "news", "a"]);
  expect(read(siege, 6, false)).toEqual(["Turn 3", "a", "b", "news", "a"]);
});

test("a turn in which nothing happened has no heading, unless it is the present one", () => {
  const log = logOf("Turn 1", "Turn 2", "a", "Turn 3", "Turn 4");
  expect(read(log, 0, true)).toEqual(["Turn 2", "a", "Turn 4"]);
});
