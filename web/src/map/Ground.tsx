import type { Area, Point, Road, Terrain } from "../protocol/generated";
import { AreaShape } from "./AreaShape";
import { svgPoints } from "./geometry";
import "./ground.css";

const foot = 12;

/** Other ground may lie on these, and each on those before it. */
const beds: Area["ground"][] = ["water", "shoals", "harbour", "island", "hill"];
const levelOf = ({ ground }: Area) => (beds.includes(ground) ? beds.indexOf(ground) : beds.length);

/** A sea runs on past the table's edge, so that it has no shore there. */
function pastTheEdge(area: Area, { width, depth }: Terrain): Area {
  const past = (at: number, most: number) => (at <= 0 ? -foot : at >= most ? most + foot : at);
  return { ...area, outline: area.outline.map(([x, y]) => [past(x, width), past(y, depth)]) };
}

/** The table and all that never moves on it. */
export function Ground({ terrain }: { terrain: Terrain }) {
  const { width, depth, areas, roads } = terrain;
  const whole = { x: 0, y: -depth, width, height: depth };
  const frame = { x: -0.2, y: -depth - 0.2, width: width + 0.4, height: depth + 0.4 };
  const lowestFirst = [...areas.entries()].sort(([, a], [, b]) => levelOf(a) - levelOf(b));
  return (
    <g>
      <clipPath id="map-table">
        <rect {...whole} />
      </clipPath>
      <rect class="map-mount" {...frame} />
      <rect {...whole} fill="url(#map-wash)" />
      <rect {...whole} fill="url(#map-open)" />
      <g clip-path="url(#map-table)">
        {lowestFirst.map(([index, area]) => (
          <AreaShape
            key={index}
            area={area.ground === "water" ? pastTheEdge(area, terrain) : area}
            id={`map-area-${index}`}
          />
        ))}
        {["verge", "bed", "rut"].map((part) =>
          roads.map((road, index) => (
            <polyline
              key={`${part}${index}`}
              class={`map-road ${part}`}
              points={svgPoints(road.route)}
              stroke-linecap={isThrough(road, terrain) ? "square" : "butt"}
              stroke-width={part === "verge" ? road.width : road.width - 0.16}
            />
          )),
        )}
      </g>
      <path class="map-grid" d={gridOf(terrain)} />
      <rect class="map-frame" {...frame} />
      <rect class="map-frame bars" {...frame} />
    </g>
  );
}

/** A road from edge to edge is drawn on past them, and clipped. */
function isThrough({ route }: Road, { width, depth }: Terrain): boolean {
  const isAtEdge = ([x, y]: Point) => Math.min(x, y, width - x, depth - y) < 0.1;
  return [...route.slice(0, 1), ...route.slice(-1)].every(isAtEdge);
}

/** Squares of a foot, as players judge a table by. */
function gridOf({ width, depth }: Terrain): string {
  const marks = (length: number) =>
    Array.from({ length: Math.ceil(length / foot) - 1 }, (_, index) => (index + 1) * foot);
  const upright = marks(width).map((x) => `M${x} 0V${-depth}`);
  const level = marks(depth).map((y) => `M0 ${-y}H${width}`);
  return [...upright, ...level].join("");
}
