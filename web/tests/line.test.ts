import { expect, test } from "vitest";
import type { Task, Unit } from "../src/protocol/generated";
import { interpret, readLine, wordFor } from "../src/umpire/line";

const units = [
  { handle: "T1", name: "Ἱερὸς Λόχος", side: 0 },
  { handle: "T2", name: "Horse", side: 0 },
  { handle: "T3", name: "Peltasts", side: 0 },
  { handle: "S1", name: "King’s guard", side: 1 },
  { handle: "S2", name: "Horse", side: 1 },
] as Unit[];

test.each([
  ["ιερος-λοχος kings-guard flank", ["T1", "S1"], ["flank"]],
  ["t1 order Peltasts", ["T1"], ["order", "t3"]],
  ["t1s1 t2x", ["T1", "S1"], ["t2x"]],
  ["horse s1", ["S1"], ["horse"]],
])("the umpire's line %s takes a name that only one unit has", (text, picked, words) => {
  expect(readLine(text, units)).toEqual({ units: picked, words });
});

const parameters = [
  { name: "range", kind: "length" },
  { name: "modifier", kind: "number", also: "T1.modifier" },
  { name: "reason", kind: "name" },
  { name: "saves.modifier", kind: "number" },
].map((each) => ({ choices: [] as string[], ...each }));
const tasks = [{ verb: "shoot", isUsual: true, parameters }] as Task[];
const awkward = 'A "b" \\ c=d';

test.each([
  ["r=15", { range: "15" }],
  ["modifier=-1 saves=2", { modifier: "-1", "saves.modifier": "2" }],
  ["t1.modifier=1", { modifier: "1" }],
  ['reason="Deep mud" r=3', { reason: "Deep mud", range: "3" }],
  ["reason=“Deep mud”", { reason: "Deep mud" }],
  [wordFor(["reason", awkward]), { reason: awkward }],
])("the umpire's line reads %s", (text, values) => {
  expect(interpret(readLine(`t1 s1 ${text}`, units), tasks, () => ({})).values).toEqual(values);
});
