// What a screen draws around units to show a choice or a plan.

import type { Piece, Point, Side } from "../protocol/generated";
import { Block } from "./Block";
import { useCamera } from "./camera";
import {
  bearingOf,
  centreOf,
  distance,
  edgeToward,
  minus,
  type Placed,
  svgStance,
} from "./geometry";
import { Pin } from "./Pin";
import { isWork } from "./pieces";

export type HaloKind = "ready" | "selected" | "hovered" | "target" | "concerned";

const padding: Record<HaloKind, number> = {
  ready: 2,
  selected: 2.5,
  hovered: 2,
  target: 4,
  concerned: 5,
};

export function Halos({ kind, units }: { kind: HaloKind; units: Placed[] }) {
  const pixel = 1 / useCamera().scale.value;
  return (
    <g>
      {units.map(({ handle, piece, emblem }) => (
        <g key={handle} transform={svgStance(piece)} data-halo={kind} data-of={handle}>
          {/* Works touch one another, so corners alone would not say which is meant. */}
          {kind === "target" && isWork({ emblem }) && (
            <rect class="map-aimed" x={-piece.width / 2} width={piece.width} height={piece.depth} />
          )}
          <HaloShape kind={kind} piece={piece} pixel={pixel} />
        </g>
      ))}
    </g>
  );
}

interface HaloProps {
  kind: HaloKind;
  piece: Pick<Piece, "width" | "depth">;
  pixel: number;
}

export function HaloShape({ kind, piece, pixel }: HaloProps) {
  const pad = padding[kind] * pixel;
  const [x, y] = [-piece.width / 2 - pad, -pad];
  const [width, height] = [piece.width + 2 * pad, piece.depth + 2 * pad];
  const arm = Math.min(9 * pixel, width / 3, height / 3);
  const outline =
    kind === "target"
      ? `M${x} ${y + arm}v${-arm}h${arm}M${-x - arm} ${y}h${arm}v${arm}` +
        `M${-x} ${y + height - arm}v${arm}h${-arm}M${x + arm} ${y + height}h${-arm}v${-arm}`
      : `M${x} ${y}h${width}v${height}h${-width}Z`;
  return (
    <g class={`map-halo ${kind}`}>
      <path class="back" d={outline} />
      <path d={outline} />
    </g>
  );
}

interface GhostProps {
  unit: Placed;
  piece: Piece;
  isRefused?: boolean;
}

/** Where a unit would stand. */
export function Ghost({ unit, piece, isRefused }: GhostProps) {
  const { width, depth } = piece;
  return (
    <g
      class={`map-ghost of-side-${unit.side} ${isRefused ? "refused" : ""}`}
      transform={svgStance(piece)}
    >
      <Block piece={piece} unit={unit} />
      {isRefused && (
        <path
          class="cross"
          d={`M${-width / 2} 0l${width} ${depth}m0 ${-depth}l${-width} ${depth}`}
        />
      )}
    </g>
  );
}

/** A point that is being aimed at. */
export function Crosshair({ at, isRefused }: { at: Point; isRefused?: boolean }) {
  const sight = "M0-8a8 8 0 1 0 .01 0ZM0-13v9M0 13V4M-13 0h9M13 0H4";
  return (
    <Pin at={at}>
      <g class={`map-halo ${isRefused ? "refused" : "target"}`}>
        <path class="back" d={sight} />
        <path d={sight} />
      </g>
    </Pin>
  );
}

interface ArrowProps {
  from: Point;
  to: Point;
  side: Side;
  kind: "move" | "attack" | "refused";
}

/** Tapered, as in an atlas. */
export function Arrow({ from, to, side, kind }: ArrowProps) {
  const pixel = 1 / useCamera().scale.value;
  const length = distance(from, to);
  if (length < 10 * pixel) return null;
  const head = Math.min((kind === "move" ? 9 : 15) * pixel, length * 0.6);
  const neck = head - length;
  const half = [`${head * 0.06} 0`, `${head * 0.24} ${neck}`, `${head * 0.6} ${neck + head * 0.1}`];
  const other = half.map((point) => `-${point}`).reverse();
  return (
    <path
      class={`map-arrow ${kind} of-side-${side}`}
      transform={svgStance({ at: from, facing: bearingOf(minus(to, from)) })}
      d={`M${[...half, `0 ${-length}`, ...other].join("L")}Z`}
    />
  );
}

/** The ends of an arrow from one base to another. */
export function between(from: Piece, to: Piece): { from: Point; to: Point } {
  return { from: edgeToward(from, centreOf(to)), to: edgeToward(to, centreOf(from)) };
}
