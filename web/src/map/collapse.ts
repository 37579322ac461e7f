import type { Handle, Mark, Unit } from "../protocol/generated";

/** A work in which gaps have just opened. */
export interface Collapse {
  work: Unit;
  gaps: Mark[];
}

export function collapsesBetween(
  before: readonly Mark[],
  after: readonly Mark[],
  units: ReadonlyMap<Handle, Unit>,
): Collapse[] {
  const placeOf = ({ kind, points }: Mark) => `${kind} ${points[0]}`;
  const known = new Set(before.map(placeOf));
  const opened = after.filter((mark) => mark.kind === "gap" && !known.has(placeOf(mark)));
  if (opened.length === 0) return [];
  return [...units.values()].flatMap((work) => {
    const gaps = opened.filter((gap) => gap.work === work.handle);
    return gaps.length > 0 ? [{ work, gaps }] : [];
  });
}
