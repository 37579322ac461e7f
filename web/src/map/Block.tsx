import type { Emblem, Piece, Side, Unit } from "../protocol/generated";
import { useCamera } from "./camera";
import { Hull } from "./Hull";
import { isVessel } from "./pieces";

/** The first side's blocks are square and the second's round at the back, like their marks. */
function outlineOf({ width, depth }: Piece, side: Side): string {
  const half = width / 2;
  if (side === 0) return `M${-half} 0H${half}V${depth}H${-half}Z`;
  const round = Math.min(half * 0.7, depth * 0.55, 1);
  const arc = `a${round} ${round} 0 0 1`;
  return `M${-half} 0H${half}V${depth - round}${arc} ${-round} ${round}H${round - half}${arc} ${-round} ${-round}Z`;
}

const wheeled: Emblem[] = ["ram", "siege-tower", "shed", "wagon"];

function wheelsOf({ width, depth }: Piece): string {
  const axle = (share: number) =>
    `M${-width / 2 - 0.28} ${depth * share}h${width + 0.56}v${depth * 0.24}h${-width - 0.56}Z`;
  return axle(0.14) + axle(0.62);
}

/** A unit's base at the size of `piece`, drawn from the middle of its front edge. */
export function Block({ piece, unit }: { piece: Piece; unit: Pick<Unit, "side" | "emblem"> }) {
  const pixel = 1 / useCamera().scale.value;
  if (isVessel(unit))
    return <Hull piece={piece} side={unit.side} isOared={unit.emblem === "warship"} />;
  const half = piece.width / 2;
  if (unit.emblem === "commander") {
    const radius = Math.max(half, 5 * pixel);
    const box = { x: -radius, y: piece.depth / 2 - radius, width: 2 * radius, height: 2 * radius };
    return <rect class="map-base" {...box} rx={unit.side === 0 ? 0 : radius} />;
  }
  const band = Math.min(3 * pixel, piece.depth / 6);
  const nose = Math.min(5 * pixel, half / 2);
  return (
    <>
      {wheeled.includes(unit.emblem) && <path class="map-wheels" d={wheelsOf(piece)} />}
      <path class="map-base" d={outlineOf(piece, unit.side)} />
      <path
        class="map-front"
        d={`M${-half} 0H${-nose}L0 ${-nose}L${nose} 0H${half}V${band}H${-half}Z`}
      />
    </>
  );
}
