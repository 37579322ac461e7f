import type { ComponentChildren } from "preact";
import { useCamera } from "./camera";

interface TileProps {
  name: string;
  /** In inches. The drawing is 40 across. */
  size: number;
  children: ComponentChildren;
}

function Tile({ name, size, children }: TileProps) {
  return (
    <pattern
      id={`map-${name}`}
      width={size}
      height={size}
      viewBox="0 0 40 40"
      patternUnits="userSpaceOnUse"
      patternTransform={`rotate(${useCamera().up.value})`}
    >
      {children}
    </pattern>
  );
}

const trees = [
  [8, 8, 1.1],
  [23, 6, 0.8],
  [33, 15, 1],
  [18, 21, 1.15],
  [6, 31, 0.85],
  [29, 32, 1.05],
];

/** Each ground has its own engraving, so that none is told by its colour. */
export function Patterns() {
  return (
    <defs>
      <Tile name="open" size={11}>
        <path
          class="map-grass"
          d="M6 9l-.4-1m1 1v-1.3m.6 1.3.4-1M27 17l-.4-1m1 1v-1.3m.6 1.3.4-1M15 33l-.4-1m1 1v-1.3m.6 1.3.4-1M34 36h1.5M18 4h1M4 23h1.2"
        />
      </Tile>
      <Tile name="woods" size={4.6}>
        {trees.map(([x, y, size]) => (
          <g key={x} transform={`translate(${x} ${y}) scale(${size})`}>
            <ellipse class="map-tree-shade" cx={1.2} cy={3.6} rx={4.2} ry={1.8} />
            <path
              class="map-tree"
              d="M-3 3a2.3 2.3 0 0 1-.6-4.2 3.6 3.6 0 0 1 7.2 0A2.3 2.3 0 0 1 3 3Z"
            />
          </g>
        ))}
      </Tile>
      <Tile name="rough" size={3.4}>
        <path
          class="map-scrub"
          d="M8 12l-3-4m4.5 4V6M11 12l3-4M27 32l-3-4m4.5 4v-6m1.5 6 3-4M26 9h.5M33 14h.5M20 19h.5M7 27h.5M13 34h.5M36 4h.5"
        />
      </Tile>
      <Tile name="mountain" size={3.6}>
        <path
          class="map-crag"
          d="M2 17 10 4l8 13M10 4l1 11m2-6 .5 7M22 37l8-13 8 13M30 24l1 11m2-6 .5 7"
        />
      </Tile>
      <Tile name="impassable" size={1}>
        <path class="map-hatch" d="M0 0 40 40M40 0 0 40" />
      </Tile>
      <Tile name="water" size={9}>
        <path
          class="map-wave"
          d="M4 9q1.5-1.6 3 0t3 0 3 0M24 28q1.5-1.6 3 0t3 0 3 0M28 13q1.5-1.6 3 0M9 33q1.5-1.6 3 0"
        />
      </Tile>
      <Tile name="shoals" size={2.6}>
        <path
          class="map-shoal"
          d="M6 8h.1M20 5h.1M33 11h.1M14 19h.1M5 30h.1M19 35h.1M36 34h.1M24 23h6m-3-3v6"
        />
      </Tile>
      <Tile name="harbour" size={2.4}>
        <path class="map-calm" d="M2 10h16M22 30h16" />
      </Tile>
      <Tile name="building" size={0.5}>
        <path class="map-tiles" d="M0 20H40M20 0V20" />
      </Tile>
      <radialGradient id="map-wash">
        <stop offset="0.35" style={{ stopColor: "var(--map-open)" }} />
        <stop offset="1" style={{ stopColor: "var(--map-open-rim)" }} />
      </radialGradient>
    </defs>
  );
}
