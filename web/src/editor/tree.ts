// Reading and changing what a scenario says. A file that is opened may hold anything anywhere.

import { spliced } from "../app/arrays";
import { isEntry, isWithin, type Path } from "../protocol/entries";
import type { Entry, Form, Point, Value } from "../protocol/generated";

export type { Path };

export const isSame = (a: Path, b: Path) => a.length === b.length && isWithin(a, b);

export const keysOf = (path: Path) => path.filter((step) => typeof step === "string");

/** The key of what holds a value, and its own: "units.figures". */
export const tailOf = (path: Path) => keysOf(path).slice(-2).join(".");

function childOf(value: Value | undefined, step: string | number): Value | undefined {
  if (typeof step === "number") return listOf(value)[step];
  return isEntry(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}

export const valueAt = (root: Value | undefined, path: Path) => path.reduce(childOf, root);

function replaced(
  root: Value | undefined,
  [step, ...rest]: Path,
  value?: Value,
): Value | undefined {
  if (step === undefined) return value;
  const child = replaced(childOf(root, step), rest, value);
  if (typeof step === "number")
    return spliced(listOf(root), step, 1, ...(child === undefined ? [] : [child]));
  const entry = { ...entryOf(root), [step]: child };
  if (child === undefined) delete entry[step];
  return entry;
}

/** A copy that shares all that is unchanged. With no value, the key or the item is removed. */
export const withValue = (root: Entry, path: Path, value?: Value) =>
  entryOf(replaced(root, path, value));

export const withKeys = (root: Entry, path: Path, keys: Entry) =>
  Object.entries(keys).reduce((next, [key, value]) => withValue(next, [...path, key], value), root);

export const entryOf = (value?: Value): Entry => (isEntry(value) ? value : {});
export const listOf = (value?: Value): Value[] => (Array.isArray(value) ? value : []);
export const entriesOf = (value?: Value) => listOf(value).map(entryOf);
export const numberOf = (value?: Value) => (typeof value === "number" ? value : undefined);

export const textOf = (value?: Value) =>
  typeof value === "object" ? JSON.stringify(value) : String(value ?? "");

/** As a field for a number shows it. */
export const figureOf = (value?: Value) => numberOf(value) ?? textOf(value);

export function pointOf(value?: Value): Point | undefined {
  const [x, y] = listOf(value);
  return typeof x === "number" && typeof y === "number" ? [x, y] : undefined;
}

export const pointsOf = (value?: Value) =>
  listOf(value).map((each): Point => pointOf(each) ?? [0, 0]);

/** Each is 45 degrees on from the last. */
export const compass = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];

export function degreesOf(value?: Value): number | undefined {
  const point = compass.indexOf(textOf(value));
  return point < 0 ? numberOf(value) : point * 45;
}

export const partOf = (form: Form | undefined, key: string) =>
  form?.parts.find((part) => part.key === key);

/** An item has the form of its list. */
export const formAt = (root: Form, path: Path) =>
  path.reduce<Form | undefined>(
    (form, step) => (typeof step === "number" ? form : partOf(form, step)),
    root,
  );

/** The index of the side that a path leads into. */
export const sideOf = ([key, index]: Path) =>
  key === "sides" && typeof index === "number" ? index : undefined;

/** A name as the program spells it. */
export const folded = (name?: Value) =>
  textOf(name)
    .trim()
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[ _]/g, "-");

/** As the program compares them. */
export const isSameName = (one?: Value, other?: Value) => folded(one) === folded(other);
