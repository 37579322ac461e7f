// A form has every key that its entry may have. Some are of no use beside what is there already.

import type { Entry, Form } from "../protocol/workshop";
import { entryOf, formAt, listOf, type Path, sideOf, tailOf, valueAt } from "./tree";

/** A piece is placed in one of these ways. */
const placings = [["from", "to"], ["at"], ["on"]];

/** The other side has walls, and this one has none. */
export function isBesieger(scenario: Entry, side: number): boolean {
  const hasWorks = (each: number) => listOf(valueAt(scenario, ["sides", each, "works"])).length > 0;
  return !hasWorks(side) && hasWorks(1 - side);
}

/** Whether filling in the blank at a path could only make a problem. */
export function isIdle(scenario: Entry, root: Form, path: Path): boolean {
  const has = (at: Path) => valueAt(scenario, at) !== undefined;
  if (has(path)) return false;
  const side = sideOf(path) ?? 0;
  switch (tailOf(path)) {
    case "turns":
      return formAt(root, ["calendar", "days"]) !== undefined;
    case "works.built":
      return valueAt(scenario, [...path.slice(0, -1), "kind"]) !== "ramp";
    case "sides.race":
      return has(["sides", 1 - side, "race"]);
    case "sides.relief":
      return isBesieger(scenario, side);
    case "sides.works":
      // Where there is a relief to wait for, it is the works that tell which side is the garrison.
      return formAt(root, ["sides", "relief"]) !== undefined && isBesieger(scenario, side);
  }
  const [entry, key] = [entryOf(valueAt(scenario, path.slice(0, -1))), String(path.at(-1))];
  const used = placings.filter((keys) => keys.some((each) => entry[each] !== undefined)).flat();
  if (key === "facing") return used.includes("from");
  return formAt(root, path)?.kind === "point" && used.length > 0 && !used.includes(key);
}
