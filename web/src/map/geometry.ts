// Plane geometry for drawing and pointing. Whether a move is legal is the server's business.

import type { Piece, Point, Stance, Unit } from "../protocol/generated";

export type Placed = Unit & { piece: Piece };

export const isPlaced = (unit: Unit | null | undefined): unit is Placed => Boolean(unit?.piece);

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1];
export const distance = (a: Point, b: Point) => Math.hypot(...minus(a, b));
export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

export const toTenths = ([x, y]: Point): Point => [
  Math.round(x * 10) / 10,
  Math.round(y * 10) / 10,
];

export function mean(points: Point[]): Point {
  return times(points.reduce(plus, [0, 0]), 1 / Math.max(points.length, 1));
}

/** Clockwise, as bearings go. */
export function rotated([x, y]: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) + y * Math.sin(angle), y * Math.cos(angle) - x * Math.sin(angle)];
}

export const heading = (bearing: number): Point => rotated([0, 1], bearing);
export const bearingOf = ([x, y]: Point) => (Math.atan2(x, y) * 180) / Math.PI;
export const wholeBearing = (degrees: number) => ((Math.round(degrees) % 360) + 360) % 360;

/** The shorter way round, from -180 to 180. */
export const turnBetween = (from: number, to: number) => wholeBearing(to - from + 180) - 180;

/** A point given as inches to the right of and ahead of the middle of a front edge. */
export const beside = (stance: Stance, right: number, ahead: number): Point =>
  plus(stance.at, rotated([right, ahead], stance.facing));

export const centreOf = (piece: Piece) => beside(piece, 0, -piece.depth / 2);

export function cornersOf(piece: Piece): Point[] {
  const half = piece.width / 2;
  return [
    beside(piece, -half, 0),
    beside(piece, half, 0),
    beside(piece, half, -piece.depth),
    beside(piece, -half, -piece.depth),
  ];
}

export function nearestPoint(piece: Piece, to: Point): Point {
  const [right, ahead] = rotated(minus(to, piece.at), -piece.facing);
  const half = piece.width / 2;
  return beside(piece, clamp(right, -half, half), clamp(ahead, -piece.depth, 0));
}

/** Where a line from its centre to a point leaves a base, or the point if that is within it. */
export function edgeToward(piece: Piece, to: Point): Point {
  const way = minus(to, centreOf(piece));
  const [right, ahead] = rotated(way, -piece.facing);
  const share = Math.min(piece.width / 2 / Math.abs(right), piece.depth / 2 / Math.abs(ahead), 1);
  return plus(centreOf(piece), times(way, share));
}

/** Swung on the front corner that it turns toward. */
export function wheeled(piece: Piece, degrees: number): Stance {
  const pivot = beside(piece, (Math.sign(degrees) * piece.width) / 2, 0);
  return {
    at: plus(pivot, rotated(minus(piece.at, pivot), degrees)),
    facing: wholeBearing(piece.facing + degrees),
  };
}

export function isInside([x, y]: Point, outline: Point[]): boolean {
  const crossed = outline.filter(([x1, y1], at) => {
    const [x2, y2] = outline.at(at - 1) ?? [x1, y1];
    return y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
  });
  return crossed.length % 2 === 1;
}

export function distanceToLine(point: Point, line: Point[]): number {
  const gaps = line.slice(1).map((to, at) => {
    const from = line[at] ?? to;
    const leg = minus(to, from);
    const share = clamp(dot(minus(point, from), leg) / (dot(leg, leg) || 1), 0, 1);
    return distance(point, plus(from, times(leg, share)));
  });
  return Math.min(...gaps);
}

export function boundsOf(points: Point[]): [Point, Point] {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

/**
 * The nearest unit within `slack` inches, so that small bases are easy to hit and never compete.
 * Of those that lie on one another it is the last, which is on top.
 */
export function unitAt(units: Placed[], at: Point, slack: number): Placed | null {
  let nearest: Placed | null = null;
  let least = slack;
  for (const unit of units) {
    const gap = distance(nearestPoint(unit.piece, at), at);
    if (gap <= least + 1e-6) [nearest, least] = [unit, gap];
  }
  return nearest;
}

export function nearestFirst(units: Placed[], { piece: { at } }: Placed): Placed[] {
  const gap = ({ piece }: Placed) => distance(nearestPoint(piece, at), at);
  return [...units].sort((a, b) => gap(a) - gap(b));
}

/** SVG's y runs south, so that its rotations are bearings. */
export const svgPoint = ([x, y]: Point) => `${x},${-y}`;
export const svgPoints = (points: Point[]) => points.map(svgPoint).join(" ");
export const svgStance = ({ at, facing }: Stance) => `translate(${svgPoint(at)}) rotate(${facing})`;
