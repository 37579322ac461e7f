// House rules as the part of a rule set's data that differs. Tables merge key by key, and a list
// is replaced whole.

import { isEntry, isSame, pairsOf, partOf } from "../protocol/entries";
import type { Entry, Value } from "../protocol/generated";

export function merged(data: Entry, changes: Entry): Entry {
  const laid = pairsOf(changes).map(([key, change]) => {
    const old = partOf(data, key);
    return [key, isEntry(old) && isEntry(change) ? merged(old, change) : change];
  });
  return { ...data, ...Object.fromEntries(laid) };
}

/** The changes that turn `data` into `wanted`. */
export function difference(data: Entry, wanted: Entry): Entry {
  return Object.fromEntries(
    pairsOf(wanted).flatMap(([key, value]): [string, Value][] => {
      const old = partOf(data, key);
      if (!isEntry(old) || !isEntry(value)) return isSame(old, value) ? [] : [[key, value]];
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

export function listed(changes: Entry, data: Value | undefined, above: string[] = []): Change[] {
  return pairsOf(changes).flatMap(([key, value]) => {
    const [keys, published] = [[...above, key], partOf(data, key)];
    return isEntry(value) ? listed(value, published, keys) : { keys, value, published };
  });
}

export function without(changes: Entry, [key, ...rest]: string[]): Entry {
  if (key === undefined) return changes;
  const inner = partOf(changes, key);
  return {
    ...changes,
    [key]: rest.length > 0 && isEntry(inner) ? without(inner, rest) : undefined,
  };
}
