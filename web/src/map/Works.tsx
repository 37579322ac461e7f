import type { Piece } from "../protocol/generated";
import { CounterShape, counterSize, countersOf, triesOn } from "./Counter";
import { useCamera } from "./camera";
import { beside, centreOf, type Placed, svgStance } from "./geometry";
import { Pin } from "./Pin";
import { isWork, ridersOf } from "./pieces";
import { WorkShape } from "./WorkShape";

/** The works among `units`, which lie under all else that is on the table. */
export function Works({ units }: { units: Placed[] }) {
  return (
    <g>
      {units.filter(isWork).map((work) => (
        <g key={work.handle} transform={svgStance(work.piece)}>
          <g data-unit={work.handle}>
            <WorkShape
              work={work.emblem}
              width={work.piece.width}
              depth={work.piece.depth}
              cracks={Math.max(0, ...triesOn(work))}
              isPadded={countersOf(work).includes("fenders")}
              isObjective={countersOf(work).includes("objective")}
            />
          </g>
        </g>
      ))}
    </g>
  );
}

/** What must be read on the works. It is drawn with the units, where night does not dim it. */
export function WorkLabels({ units }: { units: Placed[] }) {
  return (
    <>
      <Flags units={units} />
      <Handles units={units} />
    </>
  );
}

/** At the right end, where a rider does not stand. */
function Flags({ units }: { units: Placed[] }) {
  const size = counterSize(useCamera().scale.value);
  return (
    <g>
      {units
        .filter((unit) => isWork(unit) && countersOf(unit).includes("objective"))
        .map(({ handle, piece }) => (
          <Pin key={handle} at={beside(piece, piece.width / 2 - 1, -piece.depth)}>
            <CounterShape counter="objective" transform={`scale(${size}) translate(4 -3)`} />
          </Pin>
        ))}
    </g>
  );
}

/** Below this many pixels to the inch, the troops need all the room. */
const leastScale = 7.5;

function Handles({ units }: { units: Placed[] }) {
  const scale = useCamera().scale.value;
  if (scale < leastScale) return null;
  return (
    <g class="map-work-handle" font-size={Math.min(6.5 + scale / 4, 14)}>
      {units.filter(isWork).map(({ handle, piece }) => (
        <Pin
          key={handle}
          at={ridersOf(handle, units).length > 0 ? clearOfRiders(piece) : centreOf(piece)}
        >
          <text>{handle}</text>
        </Pin>
      ))}
    </g>
  );
}

/** Toward the left end of a long wall, and at the back of anything else. */
function clearOfRiders(piece: Piece) {
  const { width, depth } = piece;
  if (width >= 4 * depth) return beside(piece, -0.35 * width, -0.55 * depth);
  return beside(piece, 0, width > depth ? -depth - 1.1 : -0.8 * depth);
}
