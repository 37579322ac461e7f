import type { ComponentChildren } from "preact";
import type { Point } from "../protocol/generated";
import { useCamera } from "./camera";
import { svgPoint } from "./geometry";

/** Draws its children at a point of the table, upright and in pixels at any zoom. */
export function Pin({ at, children }: { at: Point; children: ComponentChildren }) {
  const { up, scale } = useCamera();
  return (
    <g transform={`translate(${svgPoint(at)}) rotate(${up.value}) scale(${1 / scale.value})`}>
      {children}
    </g>
  );
}

/** A few words on a dark slip, such as a distance. */
export function Slip({ at, text }: { at: Point; text: string }) {
  const width = text.length * 6.6 + 14;
  return (
    <Pin at={at}>
      <g class="map-slip">
        <rect x={-width / 2} y={-10} width={width} height={20} rx={10} />
        <text>{text}</text>
      </g>
    </Pin>
  );
}
