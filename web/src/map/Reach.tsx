import type { Piece } from "../protocol/table";
import { beside, rotated, svgStance } from "./geometry";
import { lengthText } from "./lengths";
import { Pin } from "./Pin";

type Range = Piece["ranges"][number];

/** Degrees off the front for the words of a range that is much the same as another. */
const crowdedAngle = 50;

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
  const ranges = piece.ranges.filter(({ reach }) => reach > 0);
  return (
    <g>
      {ranges.map(({ verb, reach }, index) => {
        const isCrowded = ranges.slice(0, index).some((other) => Math.abs(other.reach - reach) < 2);
        const angle = isCrowded ? (index % 2 === 0 ? -crowdedAngle : crowdedAngle) : 0;
        const [right, ahead] = rotated([0, reach], angle);
        return (
          <Pin key={verb} at={beside(piece, right + (Math.sign(angle) * piece.width) / 2, ahead)}>
            <text class={`map-reach-figure ${verb}`}>{`${verb} ${lengthText(reach)}`}</text>
          </Pin>
        );
      })}
    </g>
  );
}

function outlineOf({ width, depth }: Piece, { reach, isAheadOnly }: Range): string {
  const half = width / 2;
  const arc = `A${reach} ${reach} 0 0 1`;
  const ahead = `M${-half - reach} 0${arc} ${-half} ${-reach}H${half}${arc} ${half + reach} 0`;
  if (isAheadOnly) return `${ahead}Z`;
  return `${ahead}V${depth}${arc} ${half} ${depth + reach}H${-half}${arc} ${-half - reach} ${depth}Z`;
}
