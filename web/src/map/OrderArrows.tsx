import type { Mark, Point } from "../protocol/generated";
import { useCamera } from "./camera";
import {
  bearingOf,
  centreOf,
  distance,
  edgeToward,
  heading,
  minus,
  type Placed,
  plus,
  times,
} from "./geometry";
import { MarkShape } from "./MarkShape";

/** In pixels: the shortest arrow that shows its way, and how far each keeps to its right. */
const shortest = 20;
const aside = 6;

export const isAt = ({ piece }: Placed, at: Point) => distance(centreOf(piece), at) < 0.1;

/** It runs from edge to edge, and clear of an arrow that comes the other way. */
function trimmed(mark: Mark, units: Placed[], pixel: number): Mark {
  const [start, end] = mark.points;
  if (!start || !end || distance(start, end) < pixel) return mark;
  const edge = (at: Point, toward: Point) => {
    const unit = units.find((each) => isAt(each, at));
    return unit ? edgeToward(unit.piece, toward) : at;
  };
  const bearing = bearingOf(minus(end, start));
  const [from, to] = [edge(start, end), edge(end, start)];
  const lack = times(heading(bearing), Math.max(0, shortest * pixel - distance(from, to)) / 2);
  const shift = times(heading(bearing + 90), aside * pixel);
  return { ...mark, points: [plus(minus(from, lack), shift), plus(plus(to, lack), shift)] };
}

/** The orders of a diagram, where each is given from the middle of a unit. */
export function OrderArrows({ marks, units }: { marks: readonly Mark[]; units: Placed[] }) {
  const pixel = 1 / useCamera().scale.value;
  return (
    <g class="map-orders">
      {marks.map((mark, index) => (
        <MarkShape key={index} mark={trimmed(mark, units, pixel)} pixel={pixel} />
      ))}
    </g>
  );
}
