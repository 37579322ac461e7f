// What holds where a scenario says nothing, for a blank field to show.

import type { Entry, Value, Workshop } from "../protocol/workshop";
import { forwardOf } from "./shapes";
import { entryOf, formAt, type Path, sideOf, tailOf, textOf, valueAt } from "./tree";
import { kindIn, usualThickness } from "./works";

/** Those of docs/scenarios.md that are not in the rules' data. */
const fixed = new Map<string, Value>([
  ["visibility", "normal"],
  ["wind", "normal"],
  ["roads.width", 3],
  ["sides.doctrine", "attack"],
  ["sides.water", true],
  ["race.signal", "breach-or-landing"],
  ["divisions.leadership", 8],
  ["units.divisions", false],
  ["units.ladders", false],
  ["units.armour", "unarmoured"],
  ["units.arms", "foot"],
  ["units.commander", false],
  ["units.quality", "green"],
  ["units.order", "close"],
  ["units.mounted", false],
  ["units.weapon", "other"],
  ["units.morale", "good"],
  ["units.tiredness", "fresh"],
  ["units.position", "normal"],
  ["leader.tactics", 0],
  ["leader.specialism", 0],
  ["leader.talent", 0],
  ["leader.iq", 0],
  ["works.compound", false],
  ["works.fenders", false],
  ["works.priced", true],
]);

/** A unit's troop type, from the rules' data. It is empty where the rules have no types. */
export const typeOf = (unit: Entry, data: Entry) =>
  entryOf(valueAt(data, ["troops", textOf(unit.troop)]));

function usualOfUnit(unit: Entry, key: string, data: Entry): Value | undefined {
  const type = typeOf(unit, data);
  const size = type.size ?? "standard";
  if (key === "size") return size;
  if (key === "figures") return type.figures ?? type.crew;
  // Another size changes the type's numbers, in a way that only the server works out.
  return typeof type[key] === "number" && (unit.size ?? size) !== size ? undefined : type[key];
}

export function usualAt(scenario: Entry, path: Path, { form, data }: Workshop): Value | undefined {
  const [tail, key] = [tailOf(path), String(path.at(-1))];
  const entry = entryOf(valueAt(scenario, path.slice(0, -1)));
  if (tail === "turns" || tail === "calendar.days") return valueAt(data, ["victory", key]);
  if (tail === "units.facing")
    return entry.on === undefined ? forwardOf(scenario, sideOf(path) ?? 0) : undefined;
  if (tail === "works.thickness") {
    const kind = kindIn(formAt(form, path.slice(0, -1)))?.key ?? "";
    return usualThickness(textOf(entry[kind]), data);
  }
  return fixed.get(tail) ?? (tail.startsWith("units.") ? usualOfUnit(entry, key, data) : undefined);
}
