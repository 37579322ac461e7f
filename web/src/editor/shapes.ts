// What a scenario puts on the map.

import { beside, centreOf, clamp, cornersOf, distanceToLine, isInside } from "../map/geometry";
import type {
  Block,
  Emblem,
  Entry,
  Form,
  Piece,
  Point,
  Side,
  Value,
  Workshop,
} from "../protocol/generated";
import { longestLength } from "../protocol/generated";
import {
  degreesOf,
  entriesOf,
  entryOf,
  formAt,
  isSameName,
  numberOf,
  type Path,
  pointOf,
  pointsOf,
  textOf,
  valueAt,
} from "./tree";
import { titleAt } from "./words";
import { footprintOf, kindCalled, kindIn } from "./works";

interface Named {
  /** Of its entry, or of the list of points that is a zone. */
  path: Path;
  name: string;
  /** The outline, or a road's middle line. */
  points: Point[];
}

/** It is no more than its points, which are at `source`. */
export interface Figure extends Named {
  kind: "area" | "road" | "zone";
  source: Path;
  /** Of a road. */
  width: number;
}

export interface Solid extends Named {
  kind: "unit" | "work";
  side: Side;
  emblem: Emblem;
  piece: Piece;
  /** How many things it stands on. */
  tier: number;
}

export type Shape = Figure | Solid;

export const isSolid = (shape: Shape): shape is Solid => "piece" in shape;

export type BlockOf = (side: number, index: number, unit: Entry) => Block | null | undefined;

/** One that can be drawn, whatever is half typed. */
export function sizeOf(scenario: Entry): Point {
  const { width, depth } = entryOf(scenario.table);
  return [
    clamp(numberOf(width) ?? 48, 12, longestLength),
    clamp(numberOf(depth) ?? 48, 12, longestLength),
  ];
}

/** The way that a side's units face unless they say otherwise. */
export const forwardOf = (scenario: Entry, side: number) =>
  ((degreesOf(valueAt(scenario, ["sides", side, "edge"])) ?? 180) + 180) % 360;

function figure(scenario: Entry, kind: Figure["kind"], path: Path, source = path): Figure {
  const points = pointsOf(valueAt(scenario, source));
  return { kind, path, source, name: titleAt(scenario, path), points, width: 0 };
}

const listed = (scenario: Entry, kind: Figure["kind"], list: Path, key: string) =>
  entriesOf(valueAt(scenario, list)).map((_, index) =>
    figure(scenario, kind, [...list, index], [...list, index, key]),
  );

const roadsOf = (scenario: Entry, { form }: Workshop) =>
  listed(scenario, "road", ["table", "roads"], "route").map((road) => {
    const path = [...road.path, "width"];
    const width = numberOf(valueAt(scenario, path)) ?? numberOf(formAt(form, path)?.usual);
    return { ...road, width: Math.max(width ?? 0, 0) };
  });

/** The paths of a side's outlines. */
const zonesIn = (form: Form | undefined, path: Path): Path[] =>
  (form?.parts ?? []).flatMap((part) => {
    if (part.kind === "table") return zonesIn(part, [...path, part.key]);
    return part.kind === "points" ? [[...path, part.key]] : [];
  });

function worksOf(scenario: Entry, side: Side, { form, works }: Workshop): Solid[] {
  const list = ["sides", side, "works"];
  const key = kindIn(formAt(form, list))?.key ?? "";
  return entriesOf(valueAt(scenario, list)).flatMap((work, index): Solid[] => {
    const kind = kindCalled(work[key], works);
    const footprint = footprintOf(work, kind);
    if (!footprint) return [];
    const { middle, facing, width, depth } = footprint;
    const at = beside({ at: middle, facing }, 0, depth / 2);
    const piece = { at, facing, width, depth, ranges: [] };
    const path = [...list, index];
    const [name, emblem] = [titleAt(scenario, path), kind.emblem];
    return [{ kind: "work", path, name, side, emblem, piece, points: cornersOf(piece), tier: 0 }];
  });
}

const unread = { emblem: "foot", width: 3, depth: 2 } as const;

function unitsOf(scenario: Entry, side: Side, works: Solid[], blockOf: BlockOf): Solid[] {
  const units = entriesOf(valueAt(scenario, ["sides", side, "units"]));
  // `above` stops a ring of units that each stand on the next.
  function solidOf(index: number, above: number[]): Solid | undefined {
    const unit = units[index];
    if (!unit || above.includes(index)) return undefined;
    const block = blockOf(side, index, unit);
    const { emblem, width, depth } = block ?? unread;
    const isCarrier = ({ name }: { name?: Value }) =>
      unit.on !== undefined && isSameName(name, unit.on);
    const carrier = works.find(isCarrier) ?? solidOf(units.findIndex(isCarrier), [...above, index]);
    const facing = degreesOf(unit.facing) ?? carrier?.piece.facing ?? forwardOf(scenario, side);
    const at = carrier ? beside({ at: seatOn(carrier), facing }, 0, depth / 2) : pointOf(unit.at);
    if (!at) return undefined;
    const path = ["sides", side, "units", index];
    const name = textOf(unit.name) || block?.name || titleAt(scenario, path);
    const piece = { at, facing, width, depth, ranges: [] };
    const tier = carrier ? carrier.tier + 1 : 0;
    return { kind: "unit", path, name, side, emblem, piece, points: cornersOf(piece), tier };
  }
  return units.flatMap((_, index) => solidOf(index, []) ?? []);
}

/** A rider leaves the back of a unit clear, so that both can be seen and picked. */
const seatOn = ({ kind, piece }: Solid) =>
  kind === "work" ? centreOf(piece) : beside(piece, 0, -piece.depth * 0.35);

/** From the bottom up. */
export function shapesOf(scenario: Entry, workshop: Workshop, blockOf: BlockOf): Shape[] {
  const sides = [0, 1] as const;
  const works = sides.map((side) => worksOf(scenario, side, workshop));
  const isTower = ({ emblem }: Solid) => Number(emblem === "tower");
  return [
    ...listed(scenario, "area", ["table", "areas"], "outline"),
    ...roadsOf(scenario, workshop),
    ...sides
      .flatMap((side) => zonesIn(formAt(workshop.form, ["sides"]), ["sides", side]))
      .map((path) => figure(scenario, "zone", path)),
    ...works.flat().sort((a, b) => isTower(a) - isTower(b)),
    ...sides
      .flatMap((side) => unitsOf(scenario, side, works[side] ?? [], blockOf))
      .sort((a, b) => a.tier - b.tier),
  ].filter(({ points }) => points.length > 0);
}

export const closed = (points: Point[]) => [...points, ...points.slice(0, 1)];

/** Inches from a point. Only a zone's border counts, since it lies over so much else. */
export function gapTo(shape: Shape, at: Point): number {
  if (shape.kind === "road") return Math.max(distanceToLine(at, shape.points) - shape.width / 2, 0);
  if (shape.kind !== "zone" && isInside(at, shape.points)) return 0;
  return distanceToLine(at, closed(shape.points));
}

function acreageOf({ points }: Shape): number {
  const strips = points.map(([x, y], at) => {
    const [lastX, lastY] = points.at(at - 1) ?? [x, y];
    return lastX * y - x * lastY;
  });
  return Math.abs(strips.reduce((sum, each) => sum + each, 0)) / 2;
}

/** Those at a point, the likeliest to be meant first. */
export function shapesAt(shapes: Shape[], at: Point, slack: number): Shape[] {
  const near = shapes.filter((shape) => gapTo(shape, at) <= slack).reverse();
  const ofKind = (...kinds: Shape["kind"][]) => near.filter(({ kind }) => kinds.includes(kind));
  return [
    ...ofKind("unit", "work").sort((a, b) => gapTo(a, at) - gapTo(b, at)),
    ...ofKind("zone", "road"),
    // A small area lies on a large one, as an island does on the sea.
    ...ofKind("area")
      .filter((area) => gapTo(area, at) === 0)
      .sort((a, b) => acreageOf(a) - acreageOf(b)),
  ];
}
