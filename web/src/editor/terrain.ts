// A draft's ground, as the map of a game takes it.

import { boundsOf, isInside, mean } from "../map/geometry";
import type { Entry, Form, Point, Terrain } from "../protocol/generated";
import { everyGround } from "../protocol/generated";
import { type Shape, sizeOf } from "./shapes";
import { entryOf, formAt, textOf, valueAt } from "./tree";

/** The middle of a bent area may be outside it. */
function labelIn(outline: Point[]): Point {
  const middle = mean(outline);
  if (isInside(middle, outline)) return middle;
  const [[west], [east]] = boundsOf(outline);
  const across = Array.from(
    { length: 40 },
    (_, at): Point => [west + ((east - west) * (at + 0.5)) / 40, middle[1]],
  );
  const inside = across.filter((point) => isInside(point, outline));
  return inside[inside.length >> 2] ?? middle;
}

export function terrainOf(scenario: Entry, shapes: Shape[], form: Form): Terrain {
  const [width, depth] = sizeOf(scenario);
  const offered = formAt(form, ["table", "areas", "ground"])?.choices ?? [];
  const grounds = everyGround.filter((each) => offered.includes(each));
  const terrain: Terrain = { width, depth, areas: [], roads: [] };
  for (const shape of shapes) {
    const entry = entryOf(valueAt(scenario, shape.path));
    const name = textOf(entry.name);
    if (shape.kind === "road")
      terrain.roads.push({ name, width: shape.width, route: shape.points });
    if (shape.kind !== "area") continue;
    const ground = grounds.find((each) => each === entry.ground) ?? "open";
    terrain.areas.push({ name, ground, outline: shape.points, label: labelIn(shape.points) });
  }
  return terrain;
}
