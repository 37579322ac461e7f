import type { Handle, Step, Unit } from "../protocol/generated";

export type Roster = ReadonlyMap<Handle, Unit>;

/** The same roster, if the steps change no unit. */
export function rosterAfter(before: Roster, steps: readonly Step[]): Roster {
  if (steps.every(({ units, gone }) => units.length === 0 && !gone)) return before;
  const after = new Map(before);
  for (const { units, gone = [] } of steps) {
    for (const handle of gone) after.delete(handle);
    for (const unit of units) after.set(unit.handle, unit);
  }
  return after;
}
