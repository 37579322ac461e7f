// What a type's value may be. The data does not say, so it is learnt from the published types.

import { entryOf, formAt, keysOf, listOf } from "../editor/tree";
import { type Path, pairsOf, partOf } from "../protocol/entries";
import type { Entry, Value, Workshop } from "../protocol/generated";
import { tableIn } from "./own";

/** The published types of the table that a path leads into. None if it has anything else. */
function fellowsOf({ data, typeTables }: Workshop, [table]: Path): Entry[] {
  const found = typeTables.find(({ key }) => key === table);
  return found ? pairsOf(tableIn(data, found.key)).map(([, type]) => entryOf(type)) : [];
}

/** Types share their keys, so each may take a value that only another has. */
export function typeModel(workshop: Workshop, path: Path): Entry {
  const table = workshop.typeTables.find(({ key }) => key === path[0]);
  if (!table || path.length !== 2) return {};
  const { like: _like, ...model } = Object.assign({}, ...fellowsOf(workshop, path), table.spare);
  return table.hasRules ? { ...model, rules: [] } : model;
}

const freeTexts = ["name", "origin"];

/** None where any text will do. */
export function choicesAt(workshop: Workshop, path: Path): string[] {
  const keys = keysOf(path).slice(2);
  if (keys.length === 0 || freeTexts.includes(keys.join())) return [];
  const values = fellowsOf(workshop, path)
    .map((type) => keys.reduce<Value | undefined>(partOf, type))
    .flatMap((value) => (Array.isArray(value) ? listOf(value) : [value]));
  // A number may have another spelling, such as "3/0".
  if (values.some((value) => typeof value === "number")) return [];
  const used = values.filter((value) => typeof value === "string");
  // A scenario's unit may have the same key, with every choice.
  const offered = formAt(workshop.form, ["sides", "units", ...keys])?.choices ?? [];
  const isSameKey = used.length > 0 && used.every((value) => offered.includes(value));
  return isSameKey ? offered : [...new Set(used)];
}
