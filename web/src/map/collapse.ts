import type { Mark, Point, Unit } from "../protocol/table";
import { centreOf, distance, isPlaced, nearestPoint, type Placed, unitAt } from "./geometry";
import { markKinds, stretchOf } from "./MarkShape";
import { isWork } from "./pieces";

/** A work in which gaps have just opened. */
export interface Collapse {
  work: Placed;
  gaps: Mark[];
  /** An enemy's tunnel ends under one of them. */
  isMined: boolean;
}

const isUnder = (gap: Mark, at?: Point) =>
  at !== undefined && distance(nearestPoint(stretchOf(gap), at), at) < 0.1;

/** The work that a crack, gap or causeway is in. */
export function workUnder(mark: Mark, works: Unit[]): Placed | null {
  if (markKinds[mark.kind].lie !== "stretch") return null;
  return unitAt(works.filter(isPlaced), centreOf(stretchOf(mark)), 1);
}

export function collapsesBetween(
  before: readonly Mark[],
  after: readonly Mark[],
  units: Iterable<Unit>,
): Collapse[] {
  const placeOf = ({ kind, points }: Mark) => `${kind} ${points[0]}`;
  const known = new Set(before.map(placeOf));
  const opened = after.filter((mark) => mark.kind === "gap" && !known.has(placeOf(mark)));
  if (opened.length === 0) return [];
  const works = [...units].filter(isPlaced).filter(isWork);
  return works.flatMap((work) => {
    const gaps = opened.filter((gap) => workUnder(gap, works) === work);
    const isMined = after.some(
      ({ kind, side, points }) =>
        kind === "tunnel" && side !== work.side && gaps.some((gap) => isUnder(gap, points.at(-1))),
    );
    return gaps.length > 0 ? [{ work, gaps, isMined }] : [];
  });
}
