// What holds where a scenario says nothing, for a blank field to show.

import { keyFor } from "../house/own";
import { isEntry } from "../protocol/entries";
import type { Entry, Value, Workshop } from "../protocol/generated";
import { forwardOf } from "./shapes";
import { entryOf, formAt, type Path, sideOf, tailOf, valueAt } from "./tree";
import { kindCalled, kindIn } from "./works";

/** A unit's troop type, from the rules' data. It is empty where the rules have no types. */
export const typeOf = (unit: Entry, data: Entry) =>
  entryOf(valueAt(data, ["troops", keyFor(data, "troops", unit.troop) ?? ""]));

function usualOfUnit(unit: Entry, key: string, { form, data }: Workshop): Value | undefined {
  const type = typeOf(unit, data);
  const size = type.size ?? formAt(form, ["sides", "units", "size"])?.usual;

  if (key === "figures") return type.figures ?? type.crew;
  if (isEntry(type[key])) return undefined;
  // Another size changes the type's numbers, in a way that only the server works out.
  return typeof type[key] === "number" && (unit.size ?? size) !== size ? undefined : type[key];
}

export function usualAt(scenario: Entry, path: Path, workshop: Workshop): Value | undefined {
  const { form, works } = workshop;
  const [tail, key] = [tailOf(path), String(path.at(-1))];
  const entry = entryOf(valueAt(scenario, path.slice(0, -1)));
  if (tail === "units.facing")
    return entry.on === undefined ? forwardOf(scenario, sideOf(path) ?? 0) : undefined;
  if (tail === "works.thickness") {
    const kind = kindIn(formAt(form, path.slice(0, -1)))?.key ?? "";
    return kindCalled(entry[kind], works).thickness;
  }
  if (tail === "units.army") return valueAt(scenario, [...path.slice(0, 2), key]);
  const ofType = tail.startsWith("units.") ? usualOfUnit(entry, key, workshop) : undefined;
  return ofType ?? formAt(form, path)?.usual;
}
