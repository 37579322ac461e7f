// Entries that are known by name, and the keys that name them.

import { isEntry } from "../protocol/entries";
import type { Entry } from "../protocol/generated";
import {
  entriesOf,
  isSame,
  isSameName,
  type Path,
  sideOf,
  textOf,
  valueAt,
  withValue,
} from "./tree";

/** The lists from which the value at a path takes a name. */
function sourcesOf(path: Path): Path[] {
  const side = sideOf(path);
  if (side === undefined) return [];
  const own = (key: string) => ["sides", side, key];
  if (path.at(-1) === "division") return [own("divisions")];
  if (path.at(-1) === "on") return [own("works"), own("units")];
  return path.at(-1) === "road" ? [["table", "roads"]] : [];
}

export const namesIn = (scenario: Entry, list: Path) =>
  entriesOf(valueAt(scenario, list)).map(({ name }) => textOf(name));

/** What the value at a path may name, or null if it is not such a value. */
export function namesFor(scenario: Entry, path: Path): string[] | null {
  const sources = sourcesOf(path);
  if (sources.length === 0) return null;
  const own = valueAt(scenario, [...path.slice(0, -1), "name"]);
  const names = sources.flatMap((list) => namesIn(scenario, list));
  return [...new Set(names)].filter((name) => name && !(path.at(-1) === "on" && name === own));
}

/** The values that name an entry, and could mean no other. */
export function mentionsOf(scenario: Entry, entry: Path): Path[] {
  const list = entry.slice(0, -1);
  const name = textOf(valueAt(scenario, [...entry, "name"]));
  if (!name || namesIn(scenario, list).filter((each) => isSameName(each, name)).length > 1)
    return [];
  const search = (path: Path): Path[] => {
    const value = valueAt(scenario, path);
    if (Array.isArray(value)) return value.flatMap((_, index) => search([...path, index]));
    if (isEntry(value)) return Object.keys(value).flatMap((key) => search([...path, key]));
    return isSameName(value, name) && sourcesOf(path).some((each) => isSame(each, list))
      ? [path]
      : [];
  };
  return search(["sides"]);
}

export function renamed(scenario: Entry, entry: Path, name?: string): Entry {
  const mentions = name ? mentionsOf(scenario, entry) : [];
  return [[...entry, "name"], ...mentions].reduce(
    (next, path) => withValue(next, path, name),
    scenario,
  );
}

/** Moves the units of a division to the first other, if there is one. */
export function reassigned(scenario: Entry, entry: Path): Entry {
  const heir = namesIn(scenario, entry.slice(0, -1)).find(
    (name, at) => name && at !== entry.at(-1),
  );
  return mentionsOf(scenario, entry)
    .filter((path) => heir && path.at(-1) === "division")
    .reduce((next, path) => withValue(next, path, heir), scenario);
}

/** "Wall" becomes "Wall 2" if it is taken. */
export function unusedName(wanted: string, taken: string[]): string {
  const isTaken = (name: string) => taken.some((each) => isSameName(each, name));
  if (!isTaken(wanted)) return wanted;
  const stem = wanted.replace(/ \d+$/, "");
  let count = 2;
  while (isTaken(`${stem} ${count}`)) ++count;
  return `${stem} ${count}`;
}
