// Changes to an army's file. Each gives a new army, and asks the engine nothing, so that a tap
// takes effect however slow the last answer is.

import { spliced } from "../app/arrays";
import {
  entriesOf,
  entryOf,
  isSameName,
  listOf,
  type Path,
  textOf,
  valueAt,
  withValue,
} from "../editor/tree";
import { isEntry, isSame } from "../protocol/entries";
import type { Entry, Value } from "../protocol/generated";

export type Edit = (army: Entry) => Entry;

/** The army's two lists. */
export type Roll = "units" | "commanders";
export const rolls: Roll[] = ["commanders", "units"];

/** Equal for equal values, whatever the order of their keys. */
export const fingerprintOf = (value?: Value) =>
  JSON.stringify(value, (_, part) =>
    isEntry(part) ? Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)) : part,
  ) ?? "";

/** Units that are alike in everything, by their places in the army. */
export interface Copies {
  fingerprint: string;
  entry: Entry;
  places: [number, ...number[]];
}

export function copiesIn(army: Entry): Copies[] {
  const found = new Map<string, Copies>();
  for (const [place, entry] of entriesOf(army.units).entries()) {
    const fingerprint = fingerprintOf(entry);
    const known = found.get(fingerprint);
    if (known) known.places.push(place);
    else found.set(fingerprint, { fingerprint, entry, places: [place] });
  }
  return [...found.values()];
}

export const setting =
  (path: Path, value?: Value): Edit =>
  (army) =>
    withValue(army, path, value);

export const changing =
  (roll: Roll, places: readonly number[], change: (entry: Entry) => Entry): Edit =>
  (army) => ({
    ...army,
    [roll]: listOf(army[roll]).map((it, at) => (places.includes(at) ? change(entryOf(it)) : it)),
  });

export const removing =
  (roll: Roll, places: readonly number[]): Edit =>
  (army) => ({ ...army, [roll]: listOf(army[roll]).filter((_, at) => !places.includes(at)) });

/** It goes after its like, or else last. */
export const addingUnit =
  (entry: Entry): Edit =>
  (army) => {
    const units = listOf(army.units);
    const last = units.map((unit) => isSame(unit, entry)).lastIndexOf(true);
    return { ...army, units: spliced(units, last < 0 ? units.length : last + 1, 0, entry) };
  };

/** Takes out the last unit that passes the first test that any passes. */
export const droppingUnit =
  (...tests: ((unit: Entry, place: number) => boolean)[]): Edit =>
  (army) => {
    const lasts = tests.map((test) => entriesOf(army.units).map(test).lastIndexOf(true));
    return removing("units", lasts.filter((place) => place >= 0).slice(0, 1))(army);
  };

/** The first of "Name", "Name 2" and so on that is not taken. */
function freeName(stem: string, taken: readonly (Value | undefined)[]): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem} ${number}`;
    if (!taken.some((other) => isSameName(other, name))) return name;
  }
}

export const addingCommander =
  (entry: Entry): Edit =>
  (army) => {
    const others = entriesOf(army.commanders);
    const names = others.map(({ name }) => name);
    const named = { ...entry, name: freeName(textOf(entry.name), names) };
    return { ...army, commanders: [...others, named] };
  };

export const appointingGeneral =
  (place: number, isGeneral: boolean): Edit =>
  (army) => ({
    ...army,
    commanders: entriesOf(army.commanders).map((commander, at) =>
      withValue(commander, ["general"], (at === place && isGeneral) || undefined),
    ),
  });

export const divisionOf = ({ division }: Entry) => textOf(division);

export const inDivision = (entry: Entry, name: string) =>
  withValue(entry, ["division"], name || undefined);

/** In order of first mention. */
export function divisionsIn(army: Entry, more: readonly string[] = []): string[] {
  const members = [...entriesOf(army.units), ...entriesOf(army.commanders)];
  const names = [...new Set([...members.map(divisionOf), ...more])].filter(Boolean);
  return names.filter((name, at) => names.findIndex((it) => isSameName(it, name)) === at);
}

/** With no new name, its members are left in none. */
export const renamingDivision =
  (old: string, name: string): Edit =>
  (army) =>
    rolls.reduce((next, roll) => {
      const members = entriesOf(next[roll]);
      const places = members.flatMap((it, at) => (isSameName(it.division, old) ? [at] : []));
      return places.length > 0 ? changing(roll, places, (it) => inDivision(it, name))(next) : next;
    }, army);

/** Taking an option gives up its rivals. */
export function withOption(unit: Entry, index: number, isTaken: boolean): Entry {
  const options = entriesOf(unit.options);
  const group = options[index]?.["one-of"];
  const isRival = (option: Entry) => group !== undefined && isSameName(option["one-of"], group);
  return {
    ...unit,
    options: options.map((option, at) => {
      if (at === index) return withValue(option, ["taken"], isTaken || undefined);
      return isTaken && isRival(option) ? withValue(option, ["taken"]) : option;
    }),
  };
}

const limitsPath = ["list", "limits"];

export const limitsIn = (army: Entry) => listOf(valueAt(army, limitsPath));

export const addingLimit =
  (limit: Entry): Edit =>
  (army) =>
    withValue(army, limitsPath, [...limitsIn(army), limit]);

export const removingLimit =
  (limit?: Value): Edit =>
  (army) => {
    const at = limitsIn(army).findIndex((each) => isSame(each, limit));
    return at < 0 ? army : withValue(army, [...limitsPath, at]);
  };
