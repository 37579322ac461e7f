import type { Piece, Range } from "../protocol/generated";
import { useCamera } from "./camera";
import { beside, heading, type Placed, svgStance, times } from "./geometry";
import { lengthText } from "./lengths";
import { Pin } from "./Pin";
import { stackOf } from "./pieces";

/** Pixels: the height of a line of words, and the room left for a handle on the centre line. */
const lineHeight = 14;
const clearance = 14;

/** A rider's ranges start from its lowest carrier, but an arc keeps the rider's own facing. */
export function reachOf(unit: Placed, units: Placed[]): Piece {
  const { ranges } = unit.piece;
  const from = ranges.some(({ spread }) => spread > 0) ? unit : stackOf(unit, units).at(-1);
  return { ...(from ?? unit).piece, ranges };
}

/** How far a unit moves, charges and shoots. */
export function Reach({ piece }: { piece: Piece }) {
  const ranges = piece.ranges.filter(({ reach }) => reach > 0);
  return (
    <g clip-path="url(#map-table)">
      <g transform={svgStance(piece)}>
        {ranges.map((range) => (
          <path key={range.verb} class={`map-reach ${range.verb}`} d={outlineOf(piece, range)} />
        ))}
      </g>
    </g>
  );
}

export function ReachFigures({ piece }: { piece: Piece }) {
  const { scale, up } = useCamera();
  const ranges = piece.ranges.filter(({ reach }) => reach > 0).sort((a, b) => a.reach - b.reach);
  // Words that run along the way ahead need more room than those that lie across it.
  const isSideways = Math.abs(heading(piece.facing - up.value)[0]) > 0.9;
  let ahead = 0;
  return (
    <g>
      {ranges.map(({ verb, reach }, index) => {
        ahead = Math.max(reach, ahead + lineHeight / scale.value);
        return (
          <Pin key={verb} at={beside(piece, 0, ahead)}>
            <text
              class={`map-reach-figure ${verb}`}
              x={isSideways ? -30 : clearance}
              y={isSideways ? (index + 1.5) * lineHeight : 0}
            >
              {`${verb} ${lengthText(reach)}`}
            </text>
          </Pin>
        );
      })}
    </g>
  );
}

function outlineOf({ width, depth }: Piece, { reach, isAheadOnly, spread }: Range): string {
  const half = width / 2;
  const arc = `A${reach} ${reach} 0 0 1`;
  if (spread > 0) {
    const [right, ahead] = times(heading(spread), reach);
    return `M0 0L${-right} ${-ahead}A${reach} ${reach} 0 ${Number(spread > 90)} 1 ${right} ${-ahead}Z`;
  }
  const ahead = `M${-half - reach} 0${arc} ${-half} ${-reach}H${half}${arc} ${half + reach} 0`;
  if (isAheadOnly) return `${ahead}Z`;
  return `${ahead}V${depth}${arc} ${half} ${depth + reach}H${-half}${arc} ${-half - reach} ${depth}Z`;
}
