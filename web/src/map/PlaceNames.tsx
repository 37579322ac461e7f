import { useMemo } from "preact/hooks";
import type { Area, Piece, Point, Road, Terrain } from "../protocol/generated";
import { useCamera } from "./camera";
import {
  bearingOf,
  boundsOf,
  cornersOf,
  distance,
  distanceToLine,
  isInside,
  mean,
  minus,
  turnBetween,
} from "./geometry";
import { Pin } from "./Pin";

interface Props {
  terrain: Terrain;
  /** The names keep clear of them. */
  units: { piece: Piece }[];
}

export function PlaceNames({ terrain, units }: Props) {
  const camera = useCamera();
  const size = Math.min(9 + camera.scale.value / 4, 17);
  // Once only, so that no name wanders as the pieces move.
  const labels = useMemo(() => {
    const pieces = units.map(({ piece }) => piece);
    return terrain.areas.map((area) => ({ ...area, label: labelOf(area, terrain, pieces) }));
  }, [terrain]);
  return (
    <g class="map-names" font-size={size}>
      {labels.map((area) => (
        <Pin key={`${area.name}${area.label}`} at={area.label}>
          {linesOf(area.name).map((line, index, lines) => (
            <text key={line} class={area.ground} y={`${(index - (lines.length - 1) / 2) * 1.15}em`}>
              {line}
            </text>
          ))}
        </Pin>
      ))}
      {terrain.roads.map((road) => (
        <RoadName key={`${road.route}`} road={road} />
      ))}
    </g>
  );
}

/** The middle of a sea may be under its island, and that of an island or harbour crowded. */
function labelOf(area: Area, { areas, roads }: Terrain, pieces: Piece[]): Point {
  if (!["water", "island", "harbour"].includes(area.ground)) return area.label;
  const others = areas.filter((other) => other !== area && other.ground !== "water");
  const rings = [area.outline, ...others.map(({ outline }) => outline), ...pieces.map(cornersOf)];
  const lines = [
    ...rings.map((ring) => [...ring, ...ring.slice(0, 1)]),
    ...roads.map(({ route }) => route),
  ];
  const [[west, south], [east, north]] = boundsOf(area.outline);
  const steps = 24;
  let [best, most] = [area.label, 0];
  for (let cell = 0; cell < steps * steps; ++cell) {
    const [across, up] = [(cell % steps) / steps, Math.floor(cell / steps) / steps];
    const at: Point = [west + (east - west) * across, south + (north - south) * up];
    if (!isInside(at, area.outline) || others.some(({ outline }) => isInside(at, outline)))
      continue;
    const room = Math.min(...lines.map((line) => distanceToLine(at, line)));
    if (room > most) [best, most] = [at, room];
  }
  return best;
}

function linesOf(name: string): string[] {
  return name.match(/\S.{0,13}(?=\s|$)|\S+/g) ?? [];
}

function RoadName({ road: { name, route } }: { road: Road }) {
  const up = useCamera().up.value;
  const legs = route.slice(1).map((to, index) => ({ from: route[index] ?? to, to }));
  const [longest] = legs.sort((a, b) => distance(b.from, b.to) - distance(a.from, a.to));
  if (!name || !longest) return null;
  const slope = turnBetween(up + 90, bearingOf(minus(longest.to, longest.from)));
  return (
    <Pin at={mean([longest.from, longest.to])}>
      <text class="road" transform={`rotate(${Math.abs(slope) > 90 ? slope + 180 : slope})`}>
        {name}
      </text>
    </Pin>
  );
}
