// A form has every key that its entry may have. Some are of no use beside what is there already.

import { spliced } from "../app/arrays";
import type { Entry, Form } from "../protocol/generated";
import { entryOf, formAt, listOf, type Path, sideOf, valueAt } from "./tree";
import { kindIn } from "./works";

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
  const form = formAt(root, path);
  if (form?.offer === "nobody") return true;
  if (form?.offer === "one-side") return has(spliced(path, 1, 1, 1 - side));
  if (form?.offer === "garrison") return isBesieger(scenario, side);
  const [entry, key] = [entryOf(valueAt(scenario, path.slice(0, -1))), String(path.at(-1))];
  if (form?.forWork)
    return entry[kindIn(formAt(root, path.slice(0, -1)))?.key ?? ""] !== form.forWork;
  const used = placings.filter((keys) => keys.some((each) => entry[each] !== undefined)).flat();
  if (key === "facing") return used.includes("from");
  return form?.kind === "point" && used.length > 0 && !used.includes(key);
}
