import type { Piece } from "../protocol/generated";
import { useCamera } from "./camera";
import { EmblemShape } from "./Emblem";
import { beside, nearestPoint, type Placed } from "./geometry";
import { Pin } from "./Pin";

/** Toward one end, so that the sign covers no handle. */
const offCentre = (piece: Piece) => beside(piece, -0.4 * piece.width, -piece.depth / 2);

/** Crossed swords where two units fight. */
export function Contacts({ units }: { units: Placed[] }) {
  const size = Math.min(0.45 + useCamera().scale.value / 45, 1.2);
  const pairs = units.flatMap((unit) =>
    units
      .filter((enemy) => unit.side < enemy.side && unit.fights.includes(enemy.handle))
      .map((enemy) => ({ unit, enemy })),
  );
  return (
    <g>
      {pairs.map(({ unit, enemy }) => (
        <Pin
          key={`${unit.handle} ${enemy.handle}`}
          at={nearestPoint(unit.piece, nearestPoint(enemy.piece, offCentre(unit.piece)))}
        >
          <ContactShape size={size} />
        </Pin>
      ))}
    </g>
  );
}

export function ContactShape({ size }: { size: number }) {
  return (
    <g class="map-contact" transform={`scale(${size})`}>
      <circle r={9} />
      <EmblemShape emblem="warband" transform="scale(0.6)" />
    </g>
  );
}
