// The armies that this browser keeps. Only the TOML matters: the rest is for listing them.

import { forget, newId, readRecord, store, storedUnder } from "../app/storage";
import type { Imported, TextFile } from "../protocol/generated";
import { fileNameOf } from "../server/files";

const format = 1;
const start = "army.";

export interface KeptArmy {
  id: string;
  ruleSet: string;
  name: string;
  toml: string;
  units: number;
  points: number | null;
}

function armyOf(id: string, text: string): KeptArmy | null {
  const { ruleSet, name, toml, units, points } = readRecord(text, format) ?? {};
  if (typeof ruleSet !== "string" || typeof name !== "string") return null;
  if (typeof toml !== "string" || typeof units !== "number") return null;
  return { id, ruleSet, name, toml, units, points: typeof points === "number" ? points : null };
}

export const keptArmies = (): KeptArmy[] =>
  [...storedUnder(start)]
    .flatMap(([id, text]) => armyOf(id, text) ?? [])
    .sort((one, other) => one.name.localeCompare(other.name));

/** Damaged, or kept by a later version. They stay until the player removes them. */
export const unreadableArmies = () =>
  [...storedUnder(start)].flatMap(([id, text]) => (armyOf(id, text) ? [] : { id, text }));

/** The kept armies of the same rules. */
export const keptFor = (ruleSet: string) => keptArmies().filter((each) => each.ruleSet === ruleSet);

function freeName({ name, ruleSet }: Imported): string {
  const taken = new Set(keptFor(ruleSet).map((each) => each.name));
  let free = name;
  for (let count = 2; taken.has(free); ++count) free = `${name} (${count})`;
  return free;
}

/** Gives its id. */
export function keepArmy(army: Imported, replaced?: KeptArmy): string {
  const { ruleSet, toml, units, points } = army;
  const id = replaced?.id ?? newId();
  const name = replaced?.name ?? freeName(army);
  store(start + id, JSON.stringify({ format, ruleSet, name, toml, units: units.length, points }));
  return id;
}

export const removeArmy = (id: string) => forget(start + id);

export const fileOf = ({ name, toml }: { name: string; toml: string }): TextFile => ({
  name: fileNameOf(name, "toml"),
  text: toml,
});
