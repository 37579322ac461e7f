// Where a new thing can stand. It is only a good guess, since the server is the judge.

import {
  beside,
  cornersOf,
  distanceToLine,
  dot,
  isInside,
  minus,
  plus,
  toTenths,
} from "../map/geometry";
import type { Piece, Point } from "../protocol/generated";
import { closed, gapTo, isSolid, type Shape } from "./shapes";
import { isSame } from "./tree";

/** Of two rectangles: no edge of either parts them. */
function overlap(a: Point[], b: Point[]): boolean {
  const axes = [a, b].flatMap(([first, second, third]) =>
    first && second && third ? [minus(second, first), minus(third, second)] : [],
  );
  return axes.every((axis) => {
    const [one = [], other = []] = [a, b].map((points) => points.map((point) => dot(point, axis)));
    return Math.max(...one) > Math.min(...other) && Math.max(...other) > Math.min(...one);
  });
}

const reach = 40;

/** In inches to the right and ahead, the nearest first, and the flanks before the rear. */
const offsets = Array.from(
  { length: (2 * reach + 1) ** 2 },
  (_, cell): Point => [
    reach - (cell % (2 * reach + 1)),
    Math.floor(cell / (2 * reach + 1)) - reach,
  ],
).sort((a, b) => Math.hypot(a[0], 3 * a[1]) - Math.hypot(b[0], 3 * b[1]));

/** The nearest place to `middle` with that much room, clear of pieces, roads and borders. */
export function clearingNear(
  middle: Point,
  across: number,
  shapes: Shape[],
  [width, depth]: Point,
): Point {
  const half = across / 2;
  const isInWay = (shape: Shape, at: Point) => {
    if (shape.kind === "zone") return false;
    // An area may hold it whole, as an island does a house, but its border may not cross it.
    if (shape.kind === "area") return distanceToLine(at, closed(shape.points)) < half;
    return gapTo(shape, at) < half;
  };
  const found = offsets
    .map((offset) => plus(middle, offset))
    .find(
      (at) =>
        Math.min(at[0], at[1], width - at[0], depth - at[1]) >= half &&
        !shapes.some((shape) => isInWay(shape, at)),
    );
  return found ?? middle;
}

/** The nearest clear place to `piece`, on the same ground and within its side's zone. */
export function roomNear(
  piece: Piece,
  side: number,
  shapes: Shape[],
  [width, depth]: Point,
): Point {
  const zone = shapes.find(({ path }) => isSame(path, ["sides", side, "zone"]));
  const areas = shapes.filter(({ kind }) => kind === "area");
  const groundAt = (at: Point) => areas.map(({ points }) => isInside(at, points)).join();
  const ground = groundAt(beside(piece, 0, -piece.depth / 2));
  const solids = shapes.filter(isSolid);
  const isFit = (at: Point) =>
    Math.min(at[0], at[1], width - at[0], depth - at[1]) >= 0 &&
    (!zone || isInside(at, zone.points)) &&
    groundAt(at) === ground;
  const found = offsets.find(([right, ahead]) => {
    const at = beside(piece, right, ahead + 0.1);
    const corners = cornersOf({ ...piece, at, width: piece.width + 0.2, depth: piece.depth + 0.2 });
    return corners.every(isFit) && !solids.some(({ points }) => overlap(corners, points));
  });
  return toTenths(beside(piece, ...(found ?? [0, 0])));
}
