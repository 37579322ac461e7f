// Reading what a TOML file says, whatever its shape.

import type { Entry, Value } from "./generated";

export const isEntry = (value: unknown): value is Entry =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A file may hold any key, such as "constructor". */
export const partOf = (whole: Value | undefined, key: string): Value | undefined =>
  isEntry(whole) && Object.hasOwn(whole, key) ? whole[key] : undefined;

export const pairsOf = (entry: Entry): [string, Value][] =>
  Object.entries(entry).flatMap(([key, value]) => (value === undefined ? [] : [[key, value]]));

export function isSame(one: Value | undefined, other: Value | undefined): boolean {
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, at) => isSame(item, other[at]));
  }
  if (!isEntry(one) || !isEntry(other)) return one === other;
  const keys = [...Object.keys(one), ...Object.keys(other)];
  return keys.every((key) => isSame(partOf(one, key), partOf(other, key)));
}

export type Path = readonly (string | number)[];

export const isWithin = (path: Path, outer: Path) => outer.every((step, at) => path[at] === step);
