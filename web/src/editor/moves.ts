// Moving, turning and reshaping. Each gives a new scenario.

import { spliced } from "../app/arrays";
import {
  centreOf,
  isInside,
  mean,
  minus,
  plus,
  rotated,
  toTenths,
  wholeBearing,
} from "../map/geometry";
import type { Emblem, Entry, Point } from "../protocol/generated";
import { type Figure, isSolid, type Shape, type Solid } from "./shapes";
import { entryOf, isSame, type Path, pointOf, valueAt, withKeys, withValue } from "./tree";

/** Hundredths keep a length that was typed, and drop the dust of arithmetic. */
export const tidy = ([x, y]: Point): Point => [
  Math.round(x * 100) / 100,
  Math.round(y * 100) / 100,
];

export const middleOf = (shape: Shape) =>
  isSolid(shape) ? centreOf(shape.piece) : mean(shape.points);

export const isRider = (shape: Shape) => isSolid(shape) && shape.tier > 0;

/** The points that can be moved one by one. */
export function cornersIn(scenario: Entry, shape: Shape): { path: Path; at: Point }[] {
  if (!isSolid(shape))
    return shape.points.map((at, index) => ({ path: [...shape.source, index], at }));
  return ["from", "to"].flatMap((key) => {
    const path = [...shape.path, key];
    const at = pointOf(valueAt(scenario, path));
    return at ? [{ path, at }] : [];
  });
}

function mapped(scenario: Entry, shape: Shape, move: (point: Point) => Point): Entry {
  const corners = cornersIn(scenario, shape);
  if (corners.length > 0)
    return corners.reduce((next, { path, at }) => withValue(next, path, move(at)), scenario);
  const at = pointOf(valueAt(scenario, [...shape.path, "at"]));
  return at ? withValue(scenario, [...shape.path, "at"], move(at)) : scenario;
}

/** A rider is left where it is drawn, on its own feet. */
export function dismounted(scenario: Entry, shape: Shape): Entry {
  if (!isSolid(shape) || !isRider(shape)) return scenario;
  const { at, facing } = shape.piece;
  return withKeys(scenario, shape.path, {
    on: undefined,
    at: toTenths(at),
    facing: wholeBearing(facing),
  });
}

export const moved = (scenario: Entry, shape: Shape, by: Point) =>
  mapped(dismounted(scenario, shape), shape, (point) => tidy(plus(point, by)));

/** Clockwise, about its middle. */
export function turned(scenario: Entry, shape: Shape, degrees: number): Entry {
  const middle = middleOf(shape);
  const swing = (point: Point) => tidy(plus(middle, rotated(minus(point, middle), degrees)));
  const next = mapped(scenario, shape, swing);
  if (!isSolid(shape) || cornersIn(scenario, shape).length > 0) return next;
  return withValue(next, [...shape.path, "facing"], wholeBearing(shape.piece.facing + degrees));
}

export const withCorner = (scenario: Entry, { source, points }: Figure, index: number, at: Point) =>
  withValue(scenario, source, spliced(points, index, 0, toTenths(at)));

/** A road needs two points, and an outline three. */
export const fewestPoints = (source: Path) => (source.at(-1) === "route" ? 2 : 3);

/** Puts a unit on the friendly wall, tower or vessel that it has been dropped on, if any. */
export function mounted(
  scenario: Entry,
  unit: Solid,
  at: Point,
  shapes: Shape[],
  carriers: Emblem[],
): Entry {
  const nameOf = ({ path }: Shape) => entryOf(valueAt(scenario, path)).name;
  const bears = (other: Solid) =>
    carriers.includes(other.emblem) ||
    (unit.emblem === "commander" && other.kind === "unit" && other.emblem !== "commander");
  const carrier = shapes
    .filter(isSolid)
    .filter((other) => other.side === unit.side && !isSame(other.path, unit.path))
    .filter((other) => bears(other) && nameOf(other) && isInside(at, other.points))
    .at(-1);
  if (!carrier || carriers.includes(unit.emblem)) return scenario;
  return withKeys(scenario, unit.path, { on: nameOf(carrier), at: undefined, facing: undefined });
}
