// House rules as the part of a rule set's data that differs. Tables merge key by key, and a list
// is replaced whole, as is a type by one that is `like` another.

import { isEntry, isSame, pairsOf, partOf } from "../protocol/entries";
import type { Entry, Value } from "../protocol/generated";

/** A type that is said to be `like` another owes nothing to one that had its key before. */
export const startsAfresh = (old: Value, type: Entry) =>
  typeof type.like === "string" && !isSame(partOf(old, "like"), type.like);

const mergesWith = (old: Value | undefined, change: Entry): old is Entry =>
  isEntry(old) && !startsAfresh(old, change);

export function merged(data: Entry, changes: Entry): Entry {
  const laid = pairsOf(changes).map(([key, change]) => {
    const old = partOf(data, key);
    return [key, isEntry(change) && mergesWith(old, change) ? merged(old, change) : change];
  });
  return { ...data, ...Object.fromEntries(laid) };
}

/** The changes that turn `data` into `wanted`. */
export function difference(data: Entry, wanted: Entry): Entry {
  return Object.fromEntries(
    pairsOf(wanted).flatMap(([key, value]): [string, Value][] => {
      const old = partOf(data, key);
      if (!isEntry(value) || !mergesWith(old, value))
        return isSame(old, value) ? [] : [[key, value]];
      const inner = difference(old, value);
      return Object.keys(inner).length > 0 ? [[key, inner]] : [];
    }),
  );
}

export interface Change {
  keys: string[];
  value: Value;
  published: Value | undefined;
}

/** A table that is new is one change. */
export function listed(changes: Entry, data: Value | undefined, above: string[] = []): Change[] {
  return pairsOf(changes).flatMap(([key, value]) => {
    const [keys, published] = [[...above, key], partOf(data, key)];
    return isEntry(value) && mergesWith(published, value)
      ? listed(value, published, keys)
      : { keys, value, published };
  });
}

/** A table that is left empty goes too. */
export function without(changes: Entry, [key, ...rest]: string[]): Entry {
  if (key === undefined) return changes;
  const inner = partOf(changes, key);
  const left = rest.length > 0 && isEntry(inner) ? without(inner, rest) : {};
  const kept = Object.keys(left).length > 0 ? left : undefined;
  return Object.fromEntries(pairsOf({ ...changes, [key]: kept }));
}
