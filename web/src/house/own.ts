// A club's own special rules and types. Each is an entry of a table in the rule set's data. These
// functions take and give the whole data, with the house rules laid over it.

import { entryOf, folded, isSameName, listOf, textOf } from "../editor/tree";
import { isEntry, pairsOf, partOf } from "../protocol/entries";
import type { Entry, Value, Workshop } from "../protocol/generated";
import { labelled } from "../text/words";
import { merged, startsAfresh } from "./changes";

export const specialRules = "special-rules";

/** An entry by its place in its table, which it keeps while its key follows its name. */
export interface Spot {
  table: string;
  place: number;
}

export const tableIn = (whole: Entry, table: string) => entryOf(partOf(whole, table));
export const keysIn = (whole: Entry, table: string) =>
  pairsOf(tableIn(whole, table)).map(([key]) => key);
export const entryIn = (whole: Entry, table: string, key: string) =>
  entryOf(partOf(tableIn(whole, table), key));

/** The key under which a table has what a file may spell in several ways. */
export const keyFor = (whole: Entry, table: string, word: Value | undefined) =>
  keysIn(whole, table).find((key) => isSameName(key, word));

export const nameIn = (whole: Entry, table: string, key: string) =>
  textOf(entryIn(whole, table, key).name).trim() || labelled(key);

export const ownTables = ({ typeTables }: Workshop) => [
  specialRules,
  ...typeTables.map(({ key }) => key),
];

export const nounOf = ({ typeTables }: Workshop, table: string) =>
  typeTables.find(({ key }) => key === table)?.noun ?? "special rule";

/** Whether it is new, or takes the place of a published one. */
export function isOwn(data: Entry, whole: Entry, table: string, key: string): boolean {
  const published = partOf(partOf(data, table), key);
  return published === undefined || startsAfresh(published, entryIn(whole, table, key));
}

export const ownKeys = (data: Entry, whole: Entry, table: string) =>
  keysIn(whole, table).filter((key) => isOwn(data, whole, table, key));

/** A type, and then each that it is like in turn. A file may make a cycle of them. */
export function lineageOf(whole: Entry, table: string, key: string): string[] {
  const keys: string[] = [];
  for (let next: string | undefined = key; next !== undefined && !keys.includes(next); ) {
    keys.push(next);
    next = keyFor(whole, table, entryIn(whole, table, next).like);
  }
  return keys;
}

/** With all that it takes from the one that it is like. */
export function filledType(whole: Entry, table: string, key: string): Entry {
  const { like: _like, ...type } = lineageOf(whole, table, key)
    .map((each) => entryIn(whole, table, each))
    .reduceRight((model, { like: _, ...own }) => merged(model, own));
  return { ...type, name: nameIn(whole, table, key) };
}

function mapped(whole: Entry, table: string, change: (entry: Entry, key: string) => Entry): Entry {
  const pairs = pairsOf(tableIn(whole, table)).map(([key, entry]) => [
    key,
    isEntry(entry) ? change(entry, key) : entry,
  ]);
  return table in whole ? { ...whole, [table]: Object.fromEntries(pairs) } : whole;
}

export const withTypesFilled = (whole: Entry, { typeTables }: Workshop) =>
  typeTables.reduce(
    (next, { key: table }) => mapped(next, table, (_, key) => filledType(whole, table, key)),
    whole,
  );

export const withEntry = (whole: Entry, table: string, key: string, entry?: Entry): Entry => ({
  ...whole,
  [table]: Object.fromEntries(pairsOf({ ...tableIn(whole, table), [key]: entry })),
});

/** Some rules keep their types at the top of the data. This lists those in their table too. */
export function withModelsListed(workshop: Workshop, changes: Entry): Workshop {
  const whole = merged(workshop.data, changes);
  const data = workshop.typeTables
    .flatMap(({ key: table, models }) => models.map((key) => ({ table, key })))
    .reduce(
      (next, { table, key }) => withEntry(next, table, key, tableIn(whole, key)),
      workshop.data,
    );
  return { ...workshop, data };
}

/** Short enough for the engine in any script, and never a number, which would lose its place. */
function stemOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const bytes = new TextEncoder().encode(words.join("-")).slice(0, 48);
  const stem = new TextDecoder().decode(bytes).replace(/[-\uFFFD]+$/, "");
  return /^\d*$/.test(stem) ? `own-${stem}`.replace(/-$/, "") : stem;
}

function unusedKey(name: string, taken: string[]): string {
  // "none" stands for an empty list, and a table that has "like" is taken for a type.
  const used = new Set([...taken.map(folded), "none", "like"]);
  const stem = stemOf(name);
  let key = stem;
  for (let count = 2; used.has(key); ++count) key = `${stem}-${count}`;
  return key;
}

/** At the end of its table, under a key that is made from its name. */
export const withNew = (whole: Entry, table: string, entry: Entry) =>
  withEntry(whole, table, unusedKey(textOf(entry.name), keysIn(whole, table)), entry);

/** Puts `others` in the place of a special rule, in every list that names it. */
function withRuleReplaced(whole: Entry, workshop: Workshop, key: string, others: string[]): Entry {
  return ownTables(workshop).reduce((next, table) => {
    const list = table === specialRules ? "yields-to" : "rules";
    const replace = (item: Value) => (isSameName(item, key) ? others : [item]);
    return mapped(next, table, (entry) =>
      Array.isArray(entry[list])
        ? { ...entry, [list]: listOf(entry[list]).flatMap(replace) }
        : entry,
    );
  }, whole);
}

/** Its key follows its name, unless a file gave it one of another kind. So does all that names it. */
export function renamed(
  whole: Entry,
  workshop: Workshop,
  table: string,
  key: string,
  name: string,
): Entry {
  const entry = entryIn(whole, table, key);
  const named = withEntry(whole, table, key, { ...entry, name });
  const stem = stemOf(textOf(entry.name ?? key));
  const follows = [key, key.replace(/-\d+$/, "")].includes(stem);
  if (!follows || keysIn(workshop.data, table).includes(key)) return named;

  const others = keysIn(whole, table).filter((each) => each !== key);
  const fresh = unusedKey(name, others);
  const pairs = pairsOf(tableIn(named, table)).map(([at, it]) => [at === key ? fresh : at, it]);
  const rekeyed = { ...named, [table]: Object.fromEntries(pairs) };
  return table === specialRules
    ? withRuleReplaced(rekeyed, workshop, key, [fresh])
    : mapped(rekeyed, table, (type) =>
        isSameName(type.like, key) ? { ...type, like: fresh } : type,
      );
}

/** No type is left with a rule that has gone, and one that was like a type keeps what it had of it. */
export function removed(whole: Entry, workshop: Workshop, table: string, key: string): Entry {
  const rest = withEntry(whole, table, key);
  if (table === specialRules) return withRuleReplaced(rest, workshop, key, []);
  const { name: _name, ...gone } = entryIn(whole, table, key);
  return mapped(rest, table, (type) => {
    const { like, ...own } = type;
    return isSameName(like, key) ? merged(gone, own) : type;
  });
}

/** One set of house rules over another. An entry of a club's own is never a mixture of two. */
export function overlaid(house: Entry, over: Entry, workshop: Workshop): Entry {
  return ownTables(workshop).reduce(
    (next, table) =>
      ownKeys(workshop.data, over, table).reduce(
        (inner, key) => withEntry(inner, table, key, entryIn(over, table, key)),
        next,
      ),
    merged(house, over),
  );
}
