// The handles of the selected shape.

import { beside, boundsOf, distance, mean } from "../map/geometry";
import type { Entry, Point } from "../protocol/generated";
import { cornersIn } from "./moves";
import { closed, isSolid, type Shape } from "./shapes";

export interface Grip {
  /** An `edge` grip makes a new corner, which then has its index. */
  kind: "corner" | "edge" | "turn";
  index: number;
  at: Point;
}

/** In pixels. A shorter edge has no grip, which would crowd those of its ends. */
const leastEdge = 44;
const stalk = 30;

/** `pixel` is the size of one, in inches. */
export function gripsOf(scenario: Entry, shape: Shape, pixel: number): Grip[] {
  const corners = cornersIn(scenario, shape).map(
    ({ at }, index): Grip => ({ kind: "corner", index, at }),
  );
  if (isSolid(shape))
    return [...corners, { kind: "turn", index: 0, at: beside(shape.piece, 0, stalk * pixel) }];
  const line = shape.kind === "road" ? shape.points : closed(shape.points);
  const edges = line.flatMap((to, index): Grip[] => {
    const from = line[index - 1];
    return from && distance(from, to) >= leastEdge * pixel
      ? [{ kind: "edge", index, at: mean([from, to]) }]
      : [];
  });
  const [[west], [east, north]] = boundsOf(shape.points);
  return [
    ...corners,
    ...edges,
    { kind: "turn", index: 0, at: [(west + east) / 2, north + stalk * pixel] },
  ];
}

export const gripAt = (grips: Grip[], at: Point, slack: number) =>
  grips
    .filter((grip) => distance(grip.at, at) <= slack)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
