import type { Table } from "../protocol/generated";
import { svgPoints } from "./geometry";

/** Where each army may deploy. */
export function Zones({ zones }: { zones: Table["zones"] }) {
  return (
    <g>
      {zones.map(
        (zone, side) =>
          zone && (
            <polygon key={side} class={`map-zone of-side-${side}`} points={svgPoints(zone)} />
          ),
      )}
    </g>
  );
}
