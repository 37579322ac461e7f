import type { Area, Side, Terrain } from "../protocol/generated";
import { useCamera } from "./camera";
import { boundsOf, clamp, svgPoints } from "./geometry";
import { Pin } from "./Pin";
import "./diagram.css";

/** The first side sits at the south edge. */
const holderOf = ({ label }: Area, { depth }: Terrain): Side => (label[1] < depth / 2 ? 0 : 1);

/** The areas of a table on which nothing is measured, each named along its army's rear. */
export function Districts({ terrain }: { terrain: Terrain }) {
  const { scale, up } = useCamera();
  const size = clamp(scale.value * 1.7, 10, 17);
  const inset = (size * 0.72) / scale.value;
  return (
    <g font-size={size}>
      {terrain.areas.map((area, index) => {
        const side = holderOf(area, terrain);
        const [[west, south], [east, north]] = boundsOf(area.outline);
        const x = up.value === 0 ? west + inset : east - inset;
        return (
          <g key={index} class={`map-district of-side-${side}`}>
            <polygon points={svgPoints(area.outline)} />
            <Pin at={[x, side === 0 ? south + inset : north - inset]}>
              <text>{area.name}</text>
            </Pin>
          </g>
        );
      })}
    </g>
  );
}
