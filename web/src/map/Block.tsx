import type { Piece, Side } from "../protocol/table";
import { useCamera } from "./camera";

/** The first side's blocks are square and the second's round at the back, like their marks. */
export function outlineOf({ width, depth }: Piece, side: Side): string {
  const half = width / 2;
  if (side === 0) return `M${-half} 0H${half}V${depth}H${-half}Z`;
  const round = Math.min(half * 0.7, depth * 0.55, 1);
  const arc = `a${round} ${round} 0 0 1`;
  return `M${-half} 0H${half}V${depth - round}${arc} ${-round} ${round}H${round - half}${arc} ${-round} ${-round}Z`;
}

/** A base, drawn from the middle of its front edge. */
export function Block({ piece, side }: { piece: Piece; side: Side }) {
  const pixel = 1 / useCamera().scale.value;
  const half = piece.width / 2;
  const band = Math.min(3 * pixel, piece.depth / 4);
  const nose = Math.min(5 * pixel, half / 2);
  return (
    <>
      <path class="map-base" d={outlineOf(piece, side)} />
      <path
        class="map-front"
        d={`M${-half} 0H${-nose}L0 ${-nose}L${nose} 0H${half}V${band}H${-half}Z`}
      />
    </>
  );
}
