// A task's pairs of lengths, which can be given by pointing at the plan.

import { shownValue, type Values, withValue } from "../components/parameters";
import { toTenths } from "../map/geometry";
import type { Parameter, Point, Task } from "../protocol/generated";
import { labelled } from "../text/words";

export interface Place {
  label: string;
  x: Parameter;
  y: Parameter;
}

export function placesIn(task?: Task): Place[] {
  const called = (wanted: string) => task?.parameters.find(({ name }) => name === wanted);
  return (task?.points ?? []).flatMap((point) => {
    const [x, y] = [called(point.x), called(point.y)];
    return x && y ? [{ label: labelled(point.name), x, y }] : [];
  });
}

/** Null while what is typed is not a number. */
export function pointOf({ x, y }: Place, values: Values): Point | null {
  const point: Point = [Number(shownValue(x, values)), Number(shownValue(y, values))];
  return point.every(Number.isFinite) ? point : null;
}

export function withPoint(values: Values, { x, y }: Place, point: Point): Values {
  const [east, north] = toTenths(point);
  return withValue(withValue(values, x, String(east)), y, String(north));
}
