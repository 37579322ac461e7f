// Where a work of a draft lies on the map, while it is dragged and before the server has seen it.

import {
  bearingOf,
  distance,
  heading,
  mean,
  minus,
  plus,
  times,
  toTenths,
  wholeBearing,
} from "../map/geometry";
import type { Entry, Form, Point, Value, WorkKind } from "../protocol/generated";
import { degreesOf, numberOf, pointOf, textOf } from "./tree";

/** The part of a work's form that says what it is. */
export const kindIn = (form?: Form) =>
  form?.parts.find(({ kind, required }) => kind === "choice" && required);

/** How to draw a work whose kind cannot be read. */
const unread: WorkKind = { name: "", emblem: "wall", thickness: 2 };

export const kindCalled = (name: Value | undefined, kinds: WorkKind[]) =>
  kinds.find((kind) => kind.name === textOf(name)) ?? unread;

/** Its middle, the way that it faces, and its size. */
export function footprintOf(work: Entry, kind: WorkKind) {
  const thickness = Math.max(numberOf(work.thickness) ?? kind.thickness, 0.25);
  const [from, to, at] = [pointOf(work.from), pointOf(work.to), pointOf(work.at)];
  if (!from || !to) {
    const facing = degreesOf(work.facing) ?? 0;
    return at && { middle: at, facing, width: thickness, depth: thickness };
  }
  const [middle, along, length] = [
    mean([from, to]),
    bearingOf(minus(to, from)),
    distance(from, to),
  ];
  return kind.emblem === "ramp"
    ? { middle, facing: along, width: thickness, depth: length }
    : { middle, facing: along - 90, width: length, depth: thickness };
}

/** The keys that put a work of some kind about a point. Those that it must not have are blank. */
export function siteFor({ emblem }: WorkKind, middle: Point, facing: number): Entry {
  if (emblem === "tower")
    return { from: undefined, to: undefined, at: toTenths(middle), facing: wholeBearing(facing) };
  const half = times(heading(facing + 90), 4);
  const [from, to] = [toTenths(minus(middle, half)), toTenths(plus(middle, half))];
  return { from, to, at: undefined, facing: undefined };
}

/** What else must change when a work becomes another kind. */
export function refitted(work: Entry, kind: WorkKind): Entry {
  const footprint = footprintOf(work, unread);
  const isRight = (kind.emblem === "tower") === (work.from === undefined);
  return footprint && !isRight ? siteFor(kind, footprint.middle, footprint.facing) : {};
}
