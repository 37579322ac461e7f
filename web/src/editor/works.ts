// How each kind of work is drawn, and which kinds stand at a point rather than along a line.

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
import type { Point, Work } from "../protocol/table";
import type { Entry, Form } from "../protocol/workshop";
import { degreesOf, numberOf, pointOf, valueAt } from "./tree";

const looks: [Work, RegExp][] = [
  ["tower", /tower|bastion|gatehouse/],
  ["gate", /gate|postern|port/],
  ["ditch", /ditch|trench|moat/],
  ["boom", /boom/],
  ["ramp", /ramp$/],
  ["beach", /beach/],
];

const thicknesses: [number, RegExp][] = [
  [4, /tower|bastion|gatehouse/],
  [1, /wooden|palisade|gate|postern|port/],
  [0.5, /gabion|low-wall/],
];

/** The part of a work's form that says what it is. */
export const kindIn = (form?: Form) =>
  form?.parts.find(({ kind, required }) => kind === "choice" && required);

export const lookOf = (kind: string) => looks.find(([, words]) => words.test(kind))?.[0] ?? "wall";

export const usualThickness = (kind: string, data: Entry) =>
  numberOf(valueAt(data, ["works", kind])) ??
  thicknesses.find(([, words]) => words.test(kind))?.[0] ??
  2;

/** Its middle, the way that it faces, and its size. */
export function footprintOf(work: Entry, kind: string, data: Entry) {
  const thickness = Math.max(numberOf(work.thickness) ?? usualThickness(kind, data), 0.25);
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
  return lookOf(kind) === "ramp"
    ? { middle, facing: along, width: thickness, depth: length }
    : { middle, facing: along - 90, width: length, depth: thickness };
}

/** The keys that put a work of some kind about a point. Those that it must not have are blank. */
export function siteFor(kind: string, middle: Point, facing: number): Entry {
  if (lookOf(kind) === "tower")
    return { from: undefined, to: undefined, at: toTenths(middle), facing: wholeBearing(facing) };
  const half = times(heading(facing + 90), 4);
  const [from, to] = [toTenths(minus(middle, half)), toTenths(plus(middle, half))];
  return { from, to, at: undefined, facing: undefined };
}

/** What else must change when a work becomes another kind. */
export function refitted(work: Entry, kind: string): Entry {
  const footprint = footprintOf(work, "wall", {});
  const isRight = (lookOf(kind) === "tower") === (work.from === undefined);
  return footprint && !isRight ? siteFor(kind, footprint.middle, footprint.facing) : {};
}
