// A task's pairs of lengths, which can be given by pointing at the plan.

import { shownValue, type Values, withValue } from "../components/parameters";
import { toTenths } from "../map/geometry";
import type { Task } from "../protocol/messages";
import type { Parameter } from "../protocol/reference";
import type { Point } from "../protocol/table";
import { labelled } from "../text/words";

export interface Place {
  label: string;
  x: Parameter;
  y: Parameter;
}

export function placesIn(task?: Task): Place[] {
  const lengths = task?.parameters.filter(({ kind }) => kind === "length") ?? [];
  return lengths.flatMap((x) => {
    const prefix = /^(.+-)?x$/.exec(x.name);
    const y = prefix && lengths.find(({ name }) => name === `${prefix[1] ?? ""}y`);
    return y ? [{ label: labelled(prefix[1]?.slice(0, -1) ?? "goal"), x, y }] : [];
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
