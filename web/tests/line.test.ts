import { expect, test } from "vitest";
import type { Unit } from "../src/protocol/generated";
import { readLine } from "../src/umpire/line";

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
