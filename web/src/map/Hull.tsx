import type { Piece, Side } from "../protocol/generated";

interface Props {
  piece: Piece;
  side: Side;
  isOared: boolean;
}

const oarsEachSide = 8;

/** A vessel from above. Like a block, the first side's has a square stern and the second's a round one. */
export function Hull({ piece: { width, depth }, side, isOared }: Props) {
  const half = width / 2;
  // A warship comes to a point, and a barge is blunt.
  const [stem, shoulder] = isOared ? [0, depth * 0.3] : [half * 0.45, depth * 0.16];
  const bow = `M${-half} ${shoulder}Q${-half} ${shoulder / 3} ${-stem} 0H${stem}Q${half} ${shoulder / 3} ${half} ${shoulder}`;
  const stern =
    side === 0
      ? `V${depth * 0.75}L${half * 0.85} ${depth}H${-half * 0.85}L${-half} ${depth * 0.75}Z`
      : `V${depth - half}a${half} ${half} 0 0 1 ${-width} 0Z`;
  const oars = Array.from({ length: oarsEachSide }, (_, oar) => {
    const y = depth * (0.28 + (0.5 * oar) / (oarsEachSide - 1));
    return `M${-half} ${y}l-.6 .3M${half} ${y}l.6 .3`;
  });
  const planks = [-0.35, 0, 0.35].map((share) => `M${half * share} ${shoulder / 2}V${depth * 0.7}`);
  return (
    <>
      {isOared && <path class="map-oars" d={`M0 0V-.45${oars.join("")}`} />}
      <path class="map-base" d={bow + stern} />
      <path
        class="map-deck"
        d={`${bow}V${depth * 0.7}H${-half}Z`}
        transform="translate(0 .25) scale(.72 .94)"
      />
      <path class="map-planks" d={planks.join("")} />
    </>
  );
}
