import { Block } from "../map/Block";
import { useCamera } from "../map/camera";
import { EmblemShape } from "../map/Emblem";
import { centreOf, clamp, svgPoints, svgStance } from "../map/geometry";
import { Pin } from "../map/Pin";
import { isVessel, isWork } from "../map/pieces";
import { WorkShape } from "../map/WorkShape";
import { isSolid, type Shape, type Solid } from "./shapes";
import { sideOf } from "./tree";
import "../map/units.css";

function Piece({ solid }: { solid: Solid }) {
  const scale = useCamera().scale.value;
  const { piece, emblem } = solid;
  const size = clamp(Math.min(piece.width, piece.depth) * scale - 2, 8, 28);
  return (
    <g class={`of-side-${solid.side}`} data-piece={solid.name}>
      <g transform={svgStance(piece)}>
        {isWork(solid) ? (
          <WorkShape work={solid.emblem} width={piece.width} depth={piece.depth} />
        ) : (
          <Block piece={piece} unit={solid} />
        )}
      </g>
      {!isWork(solid) && !isVessel(solid) && (
        <Pin at={centreOf(piece)}>
          <g class="map-face">
            <EmblemShape emblem={emblem} transform={`scale(${size / 23})`} />
          </g>
        </Pin>
      )}
    </g>
  );
}

/** The zones, works and units. */
export function Pieces({ shapes }: { shapes: Shape[] }) {
  return (
    <>
      {shapes.map((shape) => {
        const key = shape.path.join();
        if (isSolid(shape)) return <Piece key={key} solid={shape} />;
        return (
          shape.kind === "zone" && (
            <polygon
              key={key}
              class={`map-zone of-side-${sideOf(shape.path)}`}
              points={svgPoints(shape.points)}
            />
          )
        );
      })}
    </>
  );
}
